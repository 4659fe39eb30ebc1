# shellcheck shell=bash
# What packaging/build and packaging/wine share. Both define "jdk TOOL ARGUMENTS...", which runs a tool of their JDK, and
# "runtime_java ARGUMENTS...", which runs the Java in ./runtime.

# prepare CHECKOUT JAR linux|mac|windows
# Fills the current folder with what jpackage takes, and sets $version,
# $app to its options, and $about to those that an installer needs too.
# shellcheck disable=SC2016,SC2034
prepare() {
    mkdir app
    cp "$2" "$1/LICENSE" app/
    cp "$1/docs/third-party.md" app/THIRD-PARTY.md
    cp "$1"/icons/turnstone.* "$1/packaging/windows-console.properties" .
    version=$(jdk java -jar app/turnstone.jar --version | tr -d '\r' | cut -d' ' -f2)

    jdk jlink --output runtime --strip-debug --no-header-files --no-man-pages \
        --add-modules java.base,java.desktop,java.logging,java.management,java.sql,java.xml,jdk.unsupported,jdk.jfr,jdk.charsets,jdk.crypto.ec
    runtime_java -Xshare:dump >/dev/null

    about=(--app-version "$version" --vendor "The Turnstone contributors" --description "A level editor for Unturned")
    app=(--input app --runtime-image runtime "${about[@]}")
    while read -r option; do app+=(--java-options "$option"); done < <(grep '^-' "$1/packaging/java-options")
    case $3 in
    linux) app+=(--main-jar turnstone.jar --name turnstone --icon turnstone.png) ;;
    mac) app+=(--main-jar turnstone.jar --name Turnstone --icon turnstone.icns --mac-package-identifier app.turnstone) ;;
    windows)
        # JavaFX and JNA would unpack these under the user's folder, and cannot load them from a path with letters
        # outside the system's code page. JavaFX looks first in a bin beside the folder of its jar.
        mkdir app/bin app/lib
        unzip -q -j app/turnstone.jar '*.dll' -x '*/*' -d app/bin
        unzip -q -j app/turnstone.jar com/sun/jna/win32-x86-64/jnidispatch.dll -d app/bin
        mv app/turnstone.jar app/lib/
        app+=(--main-jar lib/turnstone.jar --name Turnstone --icon turnstone.ico --add-launcher turnstone-cli=windows-console.properties
            --java-options '-Djava.library.path=$APPDIR/bin' --java-options '-Djna.boot.library.path=$APPDIR/bin')
        ;;
    esac
}

# hide_console_launcher IMAGE
# Java 17's jpackage ignores win-menu for an added launcher, and gives a shortcut to each launcher that the image lists.
hide_console_launcher() {
    sed -i 's|<add-launcher>[^<]*</add-launcher>||' "$1/app/.jpackage.xml"
}
