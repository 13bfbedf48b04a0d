# Every push and pull request runs the checks. Started by hand, this also publishes the site.
name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:bookworm # a bare machine, on which .ci/run installs all that it needs
    timeout-minutes: 90
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*' # the tests clone this checkout
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: bash .ci/run

  publish:
    if: github.event_name == 'workflow_dispatch'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
