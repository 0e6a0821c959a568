# Publishes the game on GitHub Pages, with leaderboards made from the replays in the folder "replays".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build the site
        run: mvn --batch-mode --no-transfer-progress -Dmaven.test.skip package
      - name: Rebuild the boards
        if: hashFiles('replays/**') != ''
        run: >
          java -jar target/tromi.jar leaderboard replays --out target/dist/leaderboard
          --submit "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/upload/$GITHUB_REF_NAME/replays"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/dist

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
        uses: actions/deploy-pages@v4
