// Package host joins the game to its content, its saves and the clock. The
// screens, the agent and the SSH server all play through a [Host].
package host

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/saves"
)

// Options set a host up. The zero value is a player of the shipped content whose saves last as long as the process.
type Options struct {
	// Dir is the player's data folder.
	Dir string
	// Files, if set, is used in place of Dir's.
	Files saves.Files
	// Library is the content, which hosts may share.
	Library *Library
	// Seed is that of the next run, in the first slot that is opened and in every new one.
	Seed string
	// Headless passes every Wait and Gate at once, as no screen will release them.
	Headless bool
	// Limits are set for a remote player, who sees no file paths, cannot give any, and has no mods of their own.
	Limits *Limits
	// DailySeed gives the secret seed of a day's scored try on a server. A remote player without one only practises.
	DailySeed func(date string) string
	// Rules, if set, gives [game.Setup.Rules]. A slot that lacks some of the library's mods has other content than a new one.
	Rules func(*def.Content) string
	// Scored enters a counted daily dive or a timed clear, once its slot has it. That is part of settling
	// the run, so it is called again after an error or a crash. It must not call the host.
	Scored func(view.Record) error
	// ScoredRuns, if set, returns the runs whose recordings a scoreboard needs.
	ScoredRuns func() ([]view.RunID, error)
	// Played is told what each command did.
	Played func([]event.Event)
	// Saving is told why when saving starts to fail, and nil when it works again. It must not call the host.
	Saving func(error)
	// Wrote is told how long each save took, and why if it failed. It must not call the host.
	Wrote func(time.Duration, error)
	// Now is the clock; nil is the system's.
	Now func() time.Time
}

// Limits bound what one player may keep. Zero is no limit.
type Limits struct {
	Slots int
	// Disk is in bytes.
	Disk int64
	// Unrecorded is set if no recordings are kept.
	Unrecorded bool
}

// Host is one player, with at most one game open. It is safe for concurrent
// use, and its errors are written for the player.
type Host struct {
	opts  Options
	store *saves.Store
	// scored holds the ids of the runs that Options.Scored has taken.
	scored sync.Map

	mu         sync.Mutex
	player     *game.Player
	profileErr error
	open       *session
	// seeded is true once a slot has been given Options.Seed, after which only new ones are.
	seeded bool
	closed bool
	modded loaded
	trial  game.Trial
	writer writer
}

var (
	errClosed = errors.New("the game has been closed")
	errNoGame = errors.New("no game is open")
	errRemote = errors.New("files cannot be reached from here")
)

// New returns a host. It reads only the profile, so it is quick: see [Host.ProfileErr].
func New(opts Options) *Host {
	if opts.Library == nil {
		opts.Library = NewLibrary()
	}
	if opts.Now == nil {
		opts.Now = time.Now
	}
	h := &Host{opts: opts, store: newStore(opts)}
	h.writer.idle.L = &h.mu
	h.loadPlayer()
	return h
}

func newStore(opts Options) *saves.Store {
	store := &saves.Store{Files: opts.Files, Now: opts.Now, Scored: opts.ScoredRuns}
	switch {
	case opts.Files != nil:
	case opts.Dir != "":
		store.Files = saves.Folder(opts.Dir)
	default:
		store.Files = new(saves.Memory)
	}
	if opts.Limits != nil {
		store.Pathless, store.Quota, store.Unrecorded = true, opts.Limits.Disk, opts.Limits.Unrecorded
	}
	return store
}

// Now returns the time on the host's clock.
func (h *Host) Now() time.Time { return h.opts.Now() }

// Remote reports whether the player is on someone else's machine.
func (h *Host) Remote() bool { return h.opts.Limits != nil }

// local reports whether there is a data folder that the player can look into.
func (h *Host) local() bool { return h.opts.Dir != "" && !h.Remote() }

// Start is [New] with a library of the mods in these folders. It fails at once
// if they have a mistake, or if the data folder is a file.
func Start(opts Options, modDirs ...string) (*Host, error) {
	if info, err := os.Stat(opts.Dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("saves need a folder, and %s is a file", opts.Dir)
	}
	opts.Library = NewLibrary(modDirs...)
	if len(modDirs) > 0 {
		if _, err := opts.Library.Content(); err != nil {
			return nil, err
		}
	}
	return New(opts), nil
}
