minewire_library(site_feature
  SOURCES page.cpp previews.cpp site.cpp
  PUBLIC minewire_runtime
  PRIVATE minewire_page minewire_wire)
