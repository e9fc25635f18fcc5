# `cmake --install`, and Debian packages with `cpack`. The programs need no data files.
include(GNUInstallDirs)
set(deploy "${PROJECT_SOURCE_DIR}/scripts/deploy")

install(TARGETS server_program client_bots COMPONENT server)
install(FILES "${deploy}/dogfight-server.service" "${deploy}/dogfight-server@.service"
        DESTINATION lib/systemd/system COMPONENT server)
install(DIRECTORY "${deploy}/fail2ban" "${deploy}/monitoring"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/dogfight-server" COMPONENT server)
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/dogfight-server" COMPONENT server
        PATTERN images EXCLUDE)

if(DOGFIGHT_CLIENT)
    install(TARGETS client_desktop COMPONENT client)
    install(FILES "${deploy}/dogfight.desktop"
            DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT client)
    install(FILES "${deploy}/dogfight.svg"
            DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT client)
    install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/dogfight" COMPONENT client
            PATTERN images EXCLUDE)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Dogfight developers <nobody@dogfight.invalid>"
    CACHE STRING "Whoever hands out the packages, as NAME <ADDRESS>")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianDocuments.cmake")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer space combat in ships built from parts")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian keeps its section "games" for programs in /usr/games, where systemd would not look.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME dogfight-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The headless server and bots, with a systemd unit.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
    "${deploy}/debian/postinst" "${deploy}/debian/prerm" "${deploy}/debian/postrm")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME dogfight)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The desktop client and the ship builder.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS libgl1) # GLFW loads it at run time
set(CPACK_DEBIAN_CLIENT_PACKAGE_SUGGESTS fonts-noto-cjk)
include(CPack)
