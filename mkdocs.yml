site_name: mlir-core
site_description: MLIR in pure Python
use_directory_urls: false

# Pages have their paths in the repository, so that a relative link works in both places. The hook adds the README, the
# changelog, the examples and the pages of the API reference.
hooks:
  - scripts/site_hooks.py

nav:
  - Start:
      - Overview: README.md
      - Scripting in Python: docs/python-api.md
      - "Tutorial: a dialect plugin": docs/tutorial.md
      - Running IR: docs/running.md
  - "Guides: changing IR":
      - docs/building.md
      - docs/passes.md
      - docs/conversion.md
      - docs/analysis.md
      - docs/element-data.md
      - docs/resources.md
      - docs/names.md
  - "Guides: your own dialect":
      - docs/writing-dialects.md
      - docs/folding.md
      - docs/dialect-helpers.md
      - docs/testing.md
      - docs/importer.md
      - docs/plugins.md
      - A complete plugin: examples/mlir-ramp/README.md
  - "Guides: formats and compiling":
      - docs/bytecode.md
      - docs/stablehlo.md
      - docs/jax-files.md
      - docs/lowering.md
      - docs/bufferization.md
      - docs/llvm.md
      - docs/spirv.md
      - docs/gpu-to-spirv.md
  - Reference:
      - docs/command-line.md
      - docs/api.md
      - docs/dialects.md
      - docs/dialect-notes.md
      - docs/limits.md
      - docs/differences.md
      - docs/conformance.md
      - docs/performance.md
      - CHANGELOG.md
  - The project:
      - docs/architecture.md
      - docs/contributing.md

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: readthedocs
  highlightjs: false  # It would come from the network; Pygments does the job instead.

markdown_extensions:
  - pymdownx.superfences
  - pymdownx.highlight:
      noclasses: true

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            docstring_style: null
            filters: ["!^_"]
            line_length: 100
            merge_init_into_class: true
            separate_signature: true
            show_if_no_docstring: true
            show_labels: false
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
