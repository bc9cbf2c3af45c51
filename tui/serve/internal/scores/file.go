package scores

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"lodefall/internal/textfile"
	"lodefall/saves"
)

const (
	file    = "scores.json"
	version = 1
)

type document struct {
	Version int `json:"version"`
	tables
}

// Open returns the board that is kept in a folder. A file that it cannot read is left as it is.
func Open(files saves.Files) (*Board, error) {
	t, err := read(files)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s cannot be read: %w; mend it, or move it away to start a new scoreboard", files.Path(file), err)
	}
	return &Board{files: files, tables: t}, nil
}

func read(files saves.Files) (tables, error) {
	in, err := files.Open(file)
	if err != nil {
		return tables{}, err
	}
	data, err := io.ReadAll(in)
	if err = errors.Join(err, in.Close()); err != nil {
		return tables{}, err
	}
	var doc document
	data = bytes.TrimPrefix(textfile.FromUTF16(data), []byte("\ufeff")) // the operator may have edited it
	if err := json.Unmarshal(data, &doc); err != nil {
		return tables{}, err
	}
	if doc.Version != version {
		return tables{}, fmt.Errorf("it has format %d, and this release reads format %d", doc.Version, version)
	}
	return doc.tables, nil
}

func (b *Board) write(t tables) error {
	data, err := json.MarshalIndent(document{version, t}, "", "\t")
	if err != nil {
		return err
	}
	return saves.Replace(b.files, file, append(data, '\n'))
}
