# shellcheck shell=bash
# new_prefix USER: makes a Windows 10 on code page 1252 for that user, goes to its drive C, and removes it on exit.
new_prefix() {
    WINEPREFIX=$(mktemp -d)
    export WINEPREFIX USER=$1 LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
    unset TURNSTONE_HOME JAVA_HOME JAVA_TOOL_OPTIONS
    # This server runs only the programs of this prefix.
    trap 'wineserver -k || true; wineserver -w; rm -rf "$WINEPREFIX"' EXIT
    wineboot -i >/dev/null 2>&1
    wine winecfg -v win10 >/dev/null 2>&1
    cd "$WINEPREFIX/drive_c" || exit 2
}
