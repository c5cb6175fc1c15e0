# Tests and packs the program for each system. A version's tag makes a draft release of the archives.
# A run by hand keeps them as artifacts, and can deploy the site.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:
    inputs:
      deploy:
        description: Deploy the site to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - run: site/build
      - uses: actions/upload-artifact@v7
        with:
          name: engine
          path: |
            target/site/paravent-engine.js
            target/site/THIRD-PARTY.txt
          if-no-files-found: error
      - if: inputs.deploy
        uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  build:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12's C library is older than the runner's, so the program starts on older systems too.
          - { os: ubuntu-24.04, name: linux-x86_64, container: "rust:1.95-bookworm" }
          - { os: ubuntu-24.04-arm, name: linux-arm64, container: "rust:1.95-bookworm" }
          - { os: macos-15, name: macos-arm64 }
          - { os: macos-15-intel, name: macos-x86_64 }
          - { os: windows-2022, name: windows-x86_64, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      FOLDER: paravent-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo test --locked --no-fail-fast
      - run: cargo install --locked --path . --root "$FOLDER" --no-track
      # `paravent publish` looks for the engine beside the program.
      - uses: actions/download-artifact@v8
        with:
          name: engine
          path: ${{ env.FOLDER }}
      - name: Try the program, and add its documents
        run: |
          cp -R README*.md LICENSE-* docs examples "$FOLDER"
          cd "$FOLDER"
          mv bin/* . && rmdir bin
          [[ $GITHUB_REF_TYPE != tag || $(./paravent --version) == "paravent ${GITHUB_REF_NAME#v}" ]] || exit 1
          ./paravent odds car-chase/chase
          ./paravent check examples/pig
          ./paravent publish examples/pig "$RUNNER_TEMP/pig.html" goal=10 --budget 5
          grep -q PARAVENT_ENGINE "$RUNNER_TEMP/pig.html"
          cp examples/sru/juno.toml "$RUNNER_TEMP/juno.toml"
          ./paravent sheet "$RUNNER_TEMP/juno.toml" undo
          ./paravent manual --lang en > paravent.1
          ./paravent manual --lang fr > paravent.fr.1
      - if: runner.os == 'Windows'
        run: 7z a "$FOLDER.zip" "$FOLDER"
      - if: runner.os != 'Windows'
        run: tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.FOLDER }}
          path: ${{ env.FOLDER }}.*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: paravent-*
          merge-multiple: true
      - run: |
          sha256sum paravent-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes paravent-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  deploy:
    if: inputs.deploy
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
