# Run by cpack before it packs. Adds what Debian's policy asks of every package: a changelog, and
# for each program a manual page, which is its --help.

function(write_compressed path text)
    file(WRITE "${path}" "${text}")
    execute_process(COMMAND gzip -9 --no-name --force "${path}" COMMAND_ERROR_IS_FATAL ANY)
    file(CHMOD "${path}.gz" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
endfunction()

function(write_manual_page share program)
    get_filename_component(name "${program}" NAME)
    execute_process(COMMAND "${program}" --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    write_compressed("${share}/man/man6/${name}.6" ".TH ${name} 6 \"\" ${CPACK_PACKAGE_VERSION}
.SH NAME
${name} \\- ${CPACK_PACKAGE_DESCRIPTION_SUMMARY}
.SH DESCRIPTION
.nf
${help}")
endfunction()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER "${component}" upper)
    set(package "${CPACK_DEBIAN_${upper}_PACKAGE_NAME}")
    set(usr "${CPACK_TEMPORARY_DIRECTORY}/${component}/usr")
    write_compressed("${usr}/share/doc/${package}/changelog"
        "${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from Dogfight's source, whose git log lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
    file(GLOB programs "${usr}/bin/*")
    foreach(program IN LISTS programs)
        write_manual_page("${usr}/share" "${program}")
    endforeach()
endforeach()
