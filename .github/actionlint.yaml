paths:
  .github/workflows/platforms.yml:
    ignore:
      # GitHub added the key in May 2026, and actionlint 1.7.12 does not know it.
      - 'unexpected key "queue" for "concurrency" section'
