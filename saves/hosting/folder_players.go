package hosting

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"

	"lodefall/saves"
	"lodefall/saves/scores"
)

const (
	playersDir = "players"
	// SeenFile is an empty file in a player's folder, whose date is when they last came or left.
	SeenFile = "seen"
)

// folderPlayer is what a [Folder] remembers of a player, under its lock.
type folderPlayer struct {
	seen   time.Time
	kept   bool
	claims int
}

func (p *folderPlayer) away(age time.Duration) bool {
	return p != nil && !p.kept && p.claims == 0 && time.Since(p.seen) >= age
}

func (f *Folder) dirOf(id string) saves.Folder {
	return saves.Folder(f.files.Path(playersDir + "/" + id))
}

// Saves implements [Store].
func (f *Folder) Saves(id string) saves.Files { return f.dirOf(id) }

// scan catches up with the folders that the operator has added or removed.
func (f *Folder) scan() error {
	entries, err := os.ReadDir(f.files.Path(playersDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the data folder cannot be used: %w", err)
	}
	found := map[string]bool{}
	for _, e := range entries {
		id := e.Name()
		if found[id] = !e.Type().IsRegular(); !found[id] || f.players[id] != nil {
			continue
		}
		f.players[id] = new(folderPlayer)
		if info, err := os.Stat(f.dirOf(id).Path(SeenFile)); err == nil {
			f.players[id].seen = info.ModTime()
		} else { // the folder is older than expiry, so its time starts now
			f.see(id)
		}
	}
	maps.DeleteFunc(f.players, func(id string, p *folderPlayer) bool { return !found[id] && p.claims == 0 })
	return nil
}

func (f *Folder) see(id string) {
	f.players[id].seen = time.Now()
	_ = f.dirOf(id).Write(SeenFile, nil) // a full disk keeps nobody out, and their first save tells of it
}

// Claim implements [Store].
func (f *Folder) Claim(id string, most int, _ func()) (Claim, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.players[id] == nil {
		if _, absent := os.Stat(string(f.dirOf(id))); absent != nil && len(f.players) >= most {
			return nil, ErrFull
		}
		f.players[id] = new(folderPlayer)
	}
	f.players[id].claims++
	f.see(id)
	return folderClaim{f, id}, nil
}

type folderClaim struct {
	folder *Folder
	id     string
}

func (c folderClaim) Files() saves.Files { return c.folder.dirOf(c.id) }

func (folderClaim) Lost() bool { return false }

func (c folderClaim) Release() {
	c.folder.mu.Lock()
	defer c.folder.mu.Unlock()
	c.folder.players[c.id].claims--
	c.folder.see(c.id)
}

// Players implements [Store].
func (f *Folder) Players() (all []Player, _ error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	err, names := f.scan(), f.board.Names()
	for _, id := range slices.Sorted(maps.Keys(f.players)) {
		all = append(all, Player{scores.Player{ID: id, Name: names[id]}, f.players[id].seen})
	}
	return all, err
}

// Away implements [Store].
func (f *Folder) Away(age time.Duration, most int) (ids []string, _ error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := f.scan()
	for id, p := range f.players {
		if p.away(age) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return f.players[a].seen.Compare(f.players[b].seen) })
	return ids[:min(len(ids), most)], err
}

// Keep implements [Store]. It lasts until the folder is closed, after which the saves tell again.
func (f *Folder) Keep(id string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if p := f.players[id]; p != nil {
		p.kept = true
	}
	return nil
}

// Expire implements [Store].
func (f *Folder) Expire(id string, age time.Duration) (bool, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.players[id].away(age) {
		return false, nil
	}
	if err := os.RemoveAll(string(f.dirOf(id))); err != nil {
		return false, err
	}
	delete(f.players, id)
	return true, f.board.Rename(scores.Player{ID: id})
}
