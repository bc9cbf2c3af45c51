// Release writes what goes into a release beside the binary: man pages,
// completions and the notices of all that is linked in. GoReleaser runs it.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"lodefall/content"
	"lodefall/internal/cli"
)

// out is where .goreleaser.yaml looks. It cannot be dist, which GoReleaser wants empty.
const out = "build"

func main() {
	log.SetFlags(0)
	tag := flag.String("tag", "", "refuse to go on unless this `TAG` is the game's version")
	flag.Parse()
	if *tag != "" && strings.TrimPrefix(*tag, "v") != content.GameVersion {
		log.Fatalf("the tag is %s, but GameVersion in content/version.go is %s; mods are compared with that one", *tag, content.GameVersion)
	}
	if err := write(out); err != nil {
		log.Fatal(err)
	}
}

func write(dir string) error {
	man, completions := filepath.Join(dir, "man"), filepath.Join(dir, "completions")
	for _, folder := range []string{man, completions} {
		if err := errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o755)); err != nil {
			return err
		}
	}
	text, err := notices("lodefall")
	if err != nil {
		return err
	}
	root := cli.Commands()
	return errors.Join(
		os.WriteFile(filepath.Join(dir, "THIRD_PARTY_NOTICES.txt"), text, 0o644),
		root.GenBashCompletionFileV2(filepath.Join(completions, "lodefall.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_lodefall")),
		root.GenFishCompletionFile(filepath.Join(completions, "lodefall.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "lodefall.ps1")),
		writeManPages(root, man),
	)
}

func writeManPages(root *cobra.Command, dir string) error {
	root.Short, root.DisableAutoGenTag = "A roguelite for the terminal", true
	root.InitDefaultVersionFlag()
	asMarkdown(root)
	hideFlags(root)
	header := &doc.GenManHeader{Section: "1", Source: fmt.Sprint("Lodefall ", content.GameVersion), Manual: "Lodefall Manual"}
	return doc.GenManTree(root, header, dir)
}

// asMarkdown keeps the help's layout in a man page, for which Cobra reads it as Markdown. The flags
// are taken from the help too, as Cobra's own list of them has --data-dir="" for --data-dir DIR.
func asMarkdown(cmd *cobra.Command) {
	const width, block = 72, "```\n%s\n```"
	for _, sub := range cmd.Commands() {
		asMarkdown(sub)
	}
	cmd.InitDefaultHelpFlag() // which brings in the inherited flags too
	cmd.Use += " [flags]"
	options := strings.TrimRight(cmd.Flags().FlagUsagesWrapped(width), "\n")
	cmd.Long = fmt.Sprintf(block+"\n\n# OPTIONS\n"+block, cmp.Or(cmd.Long, cmd.Short), options)
}

func hideFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) { f.Hidden = true })
	for _, sub := range cmd.Commands() {
		hideFlags(sub)
	}
}
