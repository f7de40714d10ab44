# A tag such as v0.1.0 makes a release, and puts the web page on GitHub Pages.
# docs/platforms.md says what must be set up first.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

jobs:
  build:
    # The packages need a C library as new as this system's.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - name: Install the tools
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends dpkg-dev librsvg2-bin gcc-mingw-w64-x86-64 zip
      - name: Build the packages
        env:
          SIMON_WEB_ADDRESS: ${{ steps.pages.outputs.base_url }}/
        run: packaging/build "$RUNNER_TEMP/out"
      - name: Attach them to a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          out=$RUNNER_TEMP/out
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file docs/CHANGELOG.md \
            "$out"/*.deb "$out"/*.tar.gz "$out"/*.zip "$out/simon.html"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/out/web

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
