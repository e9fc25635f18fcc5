# Writes a C file that holds other files' bytes, as the table that client/assets/assets.h declares.
#   cmake -DOUTPUT=table.c "-DFILES=a;b" -P Embed.cmake

set(arrays "")
set(rows "")
foreach(path IN LISTS FILES)
    get_filename_component(name "${path}" NAME)
    string(MAKE_C_IDENTIFIER "${name}" symbol)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char ${symbol}[] = {${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", ${symbol}, sizeof ${symbol} - 1},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"client/assets/assets.h\"\n\n${arrays}\n"
    "const Asset ASSETS[] = {\n${rows}    {0},\n};\n")
