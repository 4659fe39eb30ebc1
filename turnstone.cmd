@echo off
rem Runs Turnstone from a checkout, building it first where the sources are newer than the last build.
setlocal
set "TURNSTONE_ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JAR=%TURNSTONE_ROOT%target\run\turnstone.jar"

if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:TURNSTONE_ROOT; $built = (Get-Item target\run\turnstone.jar).LastWriteTime; if (@(Get-Item pom.xml) + @(Get-ChildItem -Recurse src\main, resources, templates, icons, docs) | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
echo Building Turnstone... 1>&2
pushd "%TURNSTONE_ROOT%"
call mvnw.cmd -q -B -Dquick -Dmaven.test.skip package 1>&2 <nul
if errorlevel 1 goto failed
if not exist target\run mkdir target\run
copy /y target\quick\turnstone.jar target\run\turnstone.jar >nul
if errorlevel 1 goto failed
popd

:run
"%JAVA%" "@%TURNSTONE_ROOT%packaging\java-options" -jar "%JAR%" %*
exit /b %errorlevel%

:failed
popd
echo turnstone: the build failed. It needs a JDK, version 17 or newer, and no Turnstone running. 1>&2
exit /b 2
