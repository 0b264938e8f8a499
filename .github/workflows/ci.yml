name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            ~/.cache/undercroft/target
          key: check-${{ hashFiles('Cargo.lock') }}
      - run: rustup toolchain install 1.95 --component rustfmt,clippy && rustup default 1.95
      - run: bash .ci/run

  build:
    if: startsWith(github.ref, 'refs/tags/')
    needs: check
    strategy:
      matrix:
        include:
          # The oldest image gives the binary that runs on the most systems.
          - { os: ubuntu-22.04, build: scripts/dist, product: dist/*.tar.gz }
          - { os: windows-latest, build: cargo build --locked --release, product: target/release/undercroft.exe }
          - { os: macos-latest, build: cargo build --locked --release, product: target/release/undercroft }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 && rustup default 1.95
      - run: ${{ matrix.build }}
      - uses: actions/upload-artifact@v4
        with:
          name: undercroft-${{ matrix.os }}
          path: ${{ matrix.product }}
