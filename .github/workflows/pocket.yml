# Puts Pocket on this repository's GitHub Pages. It needs one setting: Settings > Pages > Source > GitHub Actions.
name: Publish Pocket

on:
  push:
    branches: [main]
  # A new fork has had no push, so its first run is started by hand.
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m pip install --requirement requirements.txt
      # Its addresses are all relative, so it need not be told the folder that Pages serves it from.
      - run: python manage.py pocket site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
