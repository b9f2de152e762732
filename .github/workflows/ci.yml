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
    # Debian, for its packages of the browsers, their drivers and Caddy.
    container: rust:1.95
    steps:
      - uses: actions/checkout@v7
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - run: cargo test --workspace --locked
      # The site is the same everywhere, so one system builds it.
      - if: runner.os == 'Linux'
        run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/dice-*
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [check, test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: "*-latest"
          merge-multiple: true
      - run: sha256sum dice-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" dice-* SHA256SUMS --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  pages:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [check, test]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
