name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian has Chromium as an ordinary package
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: docker build --tag hrdesk .
      - name: Ask it a question, with 512 MB and no network
        run: docker run --rm --memory 512m --network none hrdesk hrdesk ask "When is payday?" | grep 15th
      - name: Serve on $PORT
        run: |
          docker run --detach --memory 512m --env PORT=8000 --publish 127.0.0.1:8000:8000 hrdesk
          curl --fail --retry 30 --retry-all-errors --retry-delay 2 http://127.0.0.1:8000/health
