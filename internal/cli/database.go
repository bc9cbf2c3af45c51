package cli

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unsafe"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// databaseVariable stands for --database, and keeps its password out of the process list.
const databaseVariable = "LODEFALL_DATABASE"

// storeFlags say where a server keeps everything. A database counts for more than a folder.
type storeFlags struct{ dir, database string }

func (f *storeFlags) register(flags *pflag.FlagSet, verb string) {
	flags.StringVar(&f.dir, "data-dir", "", verb+" the host keys, scores and saves in `DIR` (default: server, in the system's data folder)")
	flags.StringVar(&f.database, "database", "", verb+" them in PostgreSQL at `URL` instead; $"+databaseVariable+" does the same, and suits a password")
	_ = cobra.MarkFlagDirname(flags, "data-dir") // it fails only for a flag that does not exist
}

// resolve fills in the defaults.
func (f *storeFlags) resolve(cmd *cobra.Command) error {
	if cmd.Flag("database").Changed && f.database == "" { // an unset variable must not start an empty server
		return errors.New("--database takes a URL like postgres://USER@HOST/NAME")
	}
	f.database = strings.Clone(cmp.Or(f.database, os.Getenv(databaseVariable)))
	f.dir = cmp.Or(f.dir, filepath.Join(dataDir(""), "server"))
	hideFromProcessList()
	return nil
}

// password finds one in a database's URL, as its first or second group. It takes too much rather than too little.
func password() *regexp.Regexp {
	return regexp.MustCompile(`(?i)postgres(?:ql)?://[^:/@\s]*:(.*)@|[?&]password=([^&]*)`)
}

// withoutPassword is for errors, which may quote a misplaced argument.
func withoutPassword(text string) string {
	hidden := []byte(text)
	hidePassword(hidden)
	return string(hidden)
}

func hidePassword(text []byte) {
	for _, match := range password().FindAllSubmatchIndex(text, -1) {
		for i := max(match[2], match[4]); i < max(match[3], match[5]); i++ {
			text[i] = '*'
		}
	}
}

// hideFromProcessList overwrites a password among the arguments. On Unix their strings are the very memory that ps shows.
func hideFromProcessList() {
	for _, arg := range os.Args {
		hidePassword(unsafe.Slice(unsafe.StringData(arg), len(arg)))
	}
}
