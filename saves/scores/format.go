package scores

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"maps"
	"slices"

	"lodefall/saves"
	"lodefall/saves/textfile"
)

const (
	file    = "scores.json"
	version = 2
)

type document struct {
	Version int `json:"version"`
	state
}

// Open returns the board that is kept in a folder. A file that it cannot read is left as it is.
func Open(config Config) (*File, error) {
	doc, err := read(config.Files)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s cannot be read: %w; mend it, or move it away to start a new scoreboard", config.Files.Path(file), err)
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	b := &File{config: config, state: doc.state}
	b.state.putFirst(config.Rules, config.Mods)
	if doc.Version != version {
		_ = b.change(func(s *state) bool { // it is logged, and tried again
			s.gatherNames(config.Names)
			return true
		})
	}
	return b, nil
}

// putFirst makes a set of rules the present one.
func (s *state) putFirst(rules string, mods []string) {
	present := s.under(rules)
	present.Mods = mods
	others := slices.DeleteFunc(s.Tables, func(t tables) bool { return t.Rules == rules || t.empty() })
	s.Tables = append([]tables{present.cloned()}, others...)
}

// gatherNames makes the list of names. Format 1 has them in the entries, and
// there they count for more than a profile's, as the operator may have removed one.
func (s *state) gatherNames(fromProfiles func() map[string]string) {
	s.Names = map[string]string{}
	if fromProfiles != nil {
		s.Names = fromProfiles()
	}
	t, listed := s.under(""), map[string]string{}
	for _, table := range t.all() {
		for i, e := range table {
			if name, seen := listed[e.ID]; !seen || name != "" {
				listed[e.ID] = e.Name
			}
			table[i].Name = ""
		}
	}
	maps.Copy(s.Names, listed)
	maps.DeleteFunc(s.Names, func(_, name string) bool { return name == "" })
}

func read(files saves.Files) (doc document, err error) {
	in, err := files.Open(file)
	if err != nil {
		return doc, err
	}
	data, err := io.ReadAll(in)
	if err = errors.Join(err, in.Close()); err != nil {
		return doc, err
	}
	data = textfile.FromUTF16(data) // the operator may have edited it
	switch err = json.Unmarshal(data, &doc); {
	case err != nil:
	case doc.Version == 1: // it is one set of tables, of rules unknown
		doc.Tables = make([]tables, 1)
		err = json.Unmarshal(data, &doc.Tables[0])
	case doc.Version != version:
		err = fmt.Errorf("it has format %d, and this release reads up to format %d", doc.Version, version)
	}
	return doc, err
}

func (b *File) write() error {
	data, err := json.MarshalIndent(document{version, b.state}, "", "\t")
	if err != nil {
		return err
	}
	return saves.Replace(b.config.Files, file, append(data, '\n'))
}
