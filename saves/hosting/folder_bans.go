package hosting

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"lodefall/saves"
	"lodefall/saves/textfile"
)

const bansFile = "bans.json"

func (f *Folder) readBans() error {
	path := f.files.Path(bansFile)
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(textfile.FromUTF16(data), &f.bans)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s cannot be read: %w; mend it, or move it away to lift every ban", path, err)
	}
	return nil
}

// Bans implements [Store].
func (f *Folder) Bans() ([]Ban, error) {
	f.banning.Lock()
	defer f.banning.Unlock()
	return f.bans, nil
}

// Ban implements [Store].
func (f *Folder) Ban(ban Ban) error {
	f.banning.Lock()
	defer f.banning.Unlock()
	return f.writeBans(append(f.bansBut(ban.Target), ban))
}

// Unban implements [Store].
func (f *Folder) Unban(target string) (bool, error) {
	f.banning.Lock()
	defer f.banning.Unlock()
	others := f.bansBut(target)
	if len(others) == len(f.bans) {
		return false, nil
	}
	return true, f.writeBans(others)
}

func (f *Folder) bansBut(target string) []Ban {
	return slices.DeleteFunc(slices.Clone(f.bans), func(b Ban) bool { return b.Target == target })
}

func (f *Folder) writeBans(bans []Ban) error {
	slices.SortFunc(bans, func(a, b Ban) int { return strings.Compare(a.Target, b.Target) })
	data, err := json.MarshalIndent(bans, "", "\t")
	if err == nil {
		err = saves.Replace(f.files, bansFile, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", bansFile, err)
	}
	f.bans = bans
	return nil
}
