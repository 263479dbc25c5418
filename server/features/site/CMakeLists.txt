minewire_library(site_feature
  SOURCES page.cpp site.cpp
  PUBLIC minewire_runtime
  PRIVATE minewire_page)
