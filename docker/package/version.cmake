# Read as each package is made. The time makes its version higher than the last one's, or apt might skip it.
string(TIMESTAMP made "%Y%m%d%H%M%S" UTC)
set(CPACK_DEBIAN_PACKAGE_VERSION "${CPACK_PACKAGE_VERSION}+${made}")
