# Python and Pango from conda-forge, then reportgen from this folder. See docs/install.md.
name: reportgen
channels:
  - conda-forge
  - nodefaults # Anaconda's own Pango lacks the FreeType backend that WeasyPrint needs
dependencies:
  - python=3.12
  - pango
  - glib
  - pip
  - pip:
      - .
