package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// module is Go itself or a library, with the folders of its packages that are linked in.
type module struct {
	root     string
	packages []string
}

var noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents)([-_.][a-z0-9.-]+)?$`)

// notices returns the licences of all that a program links in on any system. It fails if a library has none.
func notices(program string) ([]byte, error) {
	modules, err := linked(program)
	if err != nil {
		return nil, err
	}
	out := bytes.NewBufferString("Lodefall is built with the software below, each part under its own terms.\n")
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		files, err := modules[name].noticeFiles()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, file := range files {
			text, err := os.ReadFile(filepath.Join(modules[name].root, file))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(out, "\n==== %s: %s ====\n\n%s\n", name, filepath.ToSlash(file), bytes.TrimSpace(text))
		}
	}
	return out.Bytes(), nil
}

func linked(program string) (map[string]module, error) {
	const format = "{{if .Standard}}Go\t{{.Root}}\t{{.Dir}}" +
		"{{else if not .Module.Main}}{{.Module.Path}}@{{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"
	modules := map[string]module{}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			list := exec.Command("go", "list", "-deps", "-f", format, program)
			list.Env, list.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
			out, err := list.Output()
			if err != nil {
				return nil, fmt.Errorf("go list: %w", err)
			}
			for line := range strings.Lines(string(out)) {
				if f := strings.Split(strings.TrimSpace(line), "\t"); len(f) == 3 {
					modules[f[0]] = module{f[1], append(modules[f[0]].packages, f[2])}
				}
			}
		}
	}
	return modules, nil
}

// noticeFiles looks from each package up to the root, as a package that was copied in keeps a licence of its own.
func (m module) noticeFiles() (files []string, err error) {
	seen := map[string]bool{}
	for _, dir := range m.packages {
		if dir, err = filepath.Rel(m.root, dir); err != nil {
			return nil, err
		}
		for ; !seen[dir]; dir = filepath.Dir(dir) {
			seen[dir] = true
			entries, err := os.ReadDir(filepath.Join(m.root, dir))
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if name := entry.Name(); !entry.IsDir() && noticeName.MatchString(name) && filepath.Ext(name) != ".go" {
					files = append(files, filepath.Join(dir, name))
				}
			}
		}
	}
	if slices.Sort(files); len(files) > 0 {
		return files, nil
	}
	// A library may name its licence only in its README.
	if text, _ := os.ReadFile(filepath.Join(m.root, "README.md")); regexp.MustCompile(`(?im)^#* *licen[cs]e`).Match(text) {
		return []string{"README.md"}, nil
	}
	return nil, errors.New("it has no licence, so it cannot be shipped")
}
