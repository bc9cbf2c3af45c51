package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatGoesBesideTheBinary(t *testing.T) {
	if testing.Short() {
		t.Skip("it lists the packages of six systems")
	}
	dir := t.TempDir()
	if err := write(dir); err != nil {
		t.Fatal(err)
	}
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	for name, wants := range map[string][]string{
		// Go's own, a library's, one that only Windows links, and one inside a library.
		"THIRD_PARTY_NOTICES.txt":    {"==== Go: LICENSE", "bubbletea@", "mousetrap@", "xxhash/LICENSE.txt"},
		"man/lodefall.1":             {"--data-dir DIR", "--version", "lodefall-serve(1)"},
		"man/lodefall-admin-ban.1":   {"[flags]", "--database URL"},
		"man/lodefall-mod-install.1": {"lodefall mod install my-mod.zip"},
		"completions/lodefall.bash":  {"__start_lodefall"},
	} {
		for _, want := range wants {
			if !strings.Contains(read(name), want) {
				t.Errorf("%s lacks %q", name, want)
			}
		}
	}
	if strings.Contains(read("THIRD_PARTY_NOTICES.txt"), "md2man") {
		t.Error("the generator of man pages is linked into the game")
	}
}

func TestALibraryWithoutALicenceStopsARelease(t *testing.T) {
	dir := t.TempDir()
	if files, err := (module{dir, []string{dir}}).noticeFiles(); err == nil {
		t.Errorf("found %q", files)
	}
}
