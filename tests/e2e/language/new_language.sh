#!/usr/bin/env bash
# The manual's steps for a new language, in a copy of the source: a folder of text and no C.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../lib.sh"

mkdir source
cp -r "$repository"/{CMakeLists.txt,client,common,deploy,levels,server,tests,tools} source
mkdir source/client/lang/pt-BR
printf 'language = Português\r\nlanguage.locales = pt, gl_ES\r\n' >source/client/lang/pt-BR/language.txt
echo 'back = Voltar' >source/client/lang/pt-BR/menus.txt
cmake -S source -B build -DCMAKE_BUILD_TYPE=None >cmake.out
cmake --build build --target test-speaker >build.out

level=$'name: Well\nname.pt-BR: Poço\n#######\n#LU.lu#\n#######'
speak() {
    env -u LANGUAGE LC_ALL="$1" build/tests/bin/test-speaker "$level"
}
expect 0 '^English,.*Português,.*简体中文,.* Back, Lumen, Well, 0 warnings' speak en_GB
for locale in pt_BR.UTF-8 pt_PT gl_ES; do
    expect 0 ' Voltar, Lumen, Poço, 0 warnings' speak $locale
done
expect 0 '^language: pt-BR$' cat "$DARKROOM_HOME/settings.txt"
