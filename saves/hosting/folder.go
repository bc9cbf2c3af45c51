package hosting

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"sync"

	"lodefall/game"
	"lodefall/saves"
	"lodefall/saves/scores"
)

// Folder is a [Store] on disk, which one process uses at a time.
type Folder struct {
	files saves.Folder
	lock  io.Closer
	board *scores.File

	mu      sync.Mutex
	players map[string]*folderPlayer

	banning sync.Mutex
	bans    []Ban
}

// OpenFolder makes the folder if it is missing, and holds it until Close. It supplies the board's Files and Names.
func OpenFolder(dir string, board scores.Config) (*Folder, error) {
	f := &Folder{files: saves.Folder(dir), players: map[string]*folderPlayer{}}
	var err error
	if f.lock, err = f.files.Lock("server.lock"); errors.Is(err, saves.ErrLocked) {
		return nil, fmt.Errorf("another server is using %s", dir)
	} else if err != nil {
		return nil, fmt.Errorf("the data folder cannot be used: %w", err)
	}
	board.Files, board.Names = f.files, f.profileNames
	if err = errors.Join(f.scan(), f.readBans()); err == nil {
		f.board, err = scores.Open(board)
	}
	if err != nil {
		return nil, errors.Join(err, f.lock.Close())
	}
	return f, nil
}

// Where implements [Store].
func (f *Folder) Where() string { return string(f.files) }

// Err implements [Store].
func (f *Folder) Err() error { return nil }

// Close implements [Store].
func (f *Folder) Close() error {
	f.board.Close()
	return f.lock.Close()
}

// Board implements [Store].
func (f *Folder) Board() scores.Board { return f.board }

// Scores is Board, for whoever would copy it.
func (f *Folder) Scores() *scores.File { return f.board }

// Secret implements [Store]. It refuses a file that others can read.
func (f *Folder) Secret(name string, create func() ([]byte, error)) (data []byte, err error) {
	path := f.files.Path(name)
	switch info, absent := os.Stat(path); {
	case errors.Is(absent, fs.ErrNotExist):
		if data, err = create(); err == nil {
			err = saves.Replace(f.files, name, data)
		}
	case absent == nil && runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0:
		return nil, fmt.Errorf("others can read %s: run chmod 600 %s", name, path)
	default:
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be used: %w", name, err)
	}
	return data, nil
}

// profileNames returns the names in the players' profiles, by id. It passes over what cannot be read.
func (f *Folder) profileNames() map[string]string {
	names := map[string]string{}
	for id := range f.players {
		store := saves.Store{Files: f.Saves(id)}
		if player, err := game.LoadPlayer(store.Profile()); err == nil && player.Settings().Name != "" {
			names[id] = player.Settings().Name
		}
	}
	return names
}
