name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17, cache: maven }
      - run: bash .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, launcher: target/dist/turnstone/bin/turnstone }
          - { os: windows-2022, launcher: target/dist/Turnstone/turnstone-cli.exe }
          - { os: macos-latest, launcher: target/dist/Turnstone.app/Contents/MacOS/Turnstone }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17, cache: maven }
      - run: packaging/build
      - run: packaging/smoke-test "$PWD/${{ matrix.launcher }}"
      - uses: actions/upload-artifact@v7
        with:
          name: turnstone-${{ runner.os }}
          path: |
            target/dist/*.jar
            target/dist/*.deb
            target/dist/*.msi
            target/dist/*.dmg
