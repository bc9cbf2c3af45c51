# See "Making a release" in docs/architecture.md.
version: 2
project_name: lodefall

before:
  hooks:
    - go run ./internal/release{{ if not .IsSnapshot }} -tag {{ .Tag }}{{ end }}

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - README.md
      - CHANGELOG.md
      - docs
      - { src: build/THIRD_PARTY_NOTICES.txt, strip_parent: true }
      - { src: build/man/*, dst: man }
      - { src: build/completions/*, dst: completions }

nfpms:
  - formats: [deb, rpm]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: The Lodefall project
    section: games
    description: |-
      roguelite for the terminal
      Dive with a hand of cards and towers of your own design.
      You only keep what you carry out.
    contents:
      - { src: build/man/*, dst: /usr/share/man/man1/ }
      - { dst: /usr/share/doc/lodefall, type: dir } # or rpm would leave it behind
      - { src: build/THIRD_PARTY_NOTICES.txt, dst: /usr/share/doc/lodefall/THIRD_PARTY_NOTICES.txt }
      - { src: README.md, dst: /usr/share/doc/lodefall/README.md }
      - { src: CHANGELOG.md, dst: /usr/share/doc/lodefall/CHANGELOG.md }
      - { src: docs, dst: /usr/share/doc/lodefall/docs, type: tree }
      - { src: build/completions/lodefall.bash, dst: /usr/share/bash-completion/completions/lodefall }
      - { src: build/completions/lodefall.fish, dst: /usr/share/fish/vendor_completions.d/lodefall.fish }
      - { src: build/completions/_lodefall, dst: /usr/share/zsh/vendor-completions/_lodefall, packager: deb }
      - { src: build/completions/_lodefall, dst: /usr/share/zsh/site-functions/_lodefall, packager: rpm }

checksum:
  name_template: checksums.txt

# The files are left in dist/, and nothing is published.
release:
  disable: true
changelog:
  disable: true
