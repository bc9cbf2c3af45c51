// Package hostingtest holds the contract of [hosting.Store], which every adapter must pass.
package hostingtest

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"testing"
	"time"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/lists"
	"lodefall/game/snapshot"
	"lodefall/game/storetest"
	"lodefall/saves"
	"lodefall/saves/hosting"
	"lodefall/saves/scores"
)

// Rules are those that the store is to be opened with.
const Rules = "present"

// Run checks a store. Open returns a fresh, empty one each time.
func Run(t *testing.T, open func(*testing.T) hosting.Store) {
	t.Run("the game's ports", func(t *testing.T) {
		shared, players := open(t), 0
		storetest.Run(t, func(t *testing.T) game.Stores {
			players++
			store := &saves.Store{Files: claim(t, shared, fmt.Sprint("p", players)).Files()}
			slot, err := store.Slot("slot")
			must(t, err)
			return game.Stores{Playthrough: slot, Profile: store.Profile(), Ghosts: store.Ghosts()}
		})
	})
	for name, check := range map[string]func(*testing.T, hosting.Store){
		"files act as a folder's do": files, "secrets and bans are kept": secretsAndBans,
		"only those without progress expire": expiry, "the scoreboard": scoreboard,
	} {
		t.Run(name, func(t *testing.T) { check(t, open(t)) })
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// same compares a result by how it prints.
func same[T any](t *testing.T, want string) func(T, error) {
	return func(got T, err error) {
		t.Helper()
		if must(t, err); fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func claim(t *testing.T, store hosting.Store, id string) hosting.Claim {
	t.Helper()
	c, err := store.Claim(id, math.MaxInt, func() {})
	must(t, err)
	return c
}

func files(t *testing.T, store hosting.Store) {
	f, other := claim(t, store, "ann").Files(), claim(t, store, "bob").Files()
	read := func(name string) (string, error) {
		file, err := store.Saves("ann").Open(name)
		if err != nil {
			return "", err
		}
		data, err := io.ReadAll(file)
		return fmt.Sprintf("%q", data), errors.Join(err, file.Close())
	}
	must(t, errors.Join(f.Write("d/b", []byte("\x00\xff")), f.Append("d/b", []byte("'")), f.Append("d/a", nil), other.Write("d/c", nil)))
	must(t, errors.Join(f.Link("d/b", "d/B"), f.Write("e/x", []byte("old")), f.Rename("d/b", "e/x")))
	same[string](t, `"\x00\xff'"`)(read("e/x"))
	same[[]saves.Entry](t, "[{B 3 false} {a 0 false}]")(f.List("d"))
	_, unread := read("d/b")
	for _, err := range []error{unread, f.Remove("d/c"), f.Rename("d/c", "d/a"), f.Link("d/c", "d/z")} {
		if !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("got %v for a file that is not there", err)
		}
	}
	if err := f.Link("d/a", "d/B"); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v for a name that is taken", err)
	}
}

func secretsAndBans(t *testing.T, store hosting.Store) {
	for _, made := range []byte{1, 2} {
		same[[]byte](t, "[1]")(store.Secret(hosting.DailySecret, func() ([]byte, error) { return []byte{made}, nil }))
	}
	for _, ban := range []hosting.Ban{{Target: "b", Reason: "first"}, {Target: "c"}, {Target: "a", Reason: "'; --"}, {Target: "b", Reason: "second"}} {
		must(t, store.Ban(ban))
	}
	same[bool](t, "true")(store.Unban("c"))
	same[bool](t, "false")(store.Unban("c"))
	bans, err := store.Bans()
	same[[]string](t, "[a'; -- bsecond]")(lists.Map(bans, func(b hosting.Ban) string { return b.Target + b.Reason }), err)
}

func expiry(t *testing.T, store hosting.Store) {
	saveSlot := func(p snapshot.Playthrough) func(*saves.Store) error {
		return func(s *saves.Store) error {
			slot, err := s.Slot("main")
			p.ID = "one"
			return errors.Join(err, slot.Save(p))
		}
	}
	var cleared snapshot.Record
	cleared.Tally[def.TallyFloors] = 1
	for id, play := range map[string]func(*saves.Store) error{
		"idle":    func(*saves.Store) error { return nil },
		"camped":  saveSlot(snapshot.Playthrough{}),
		"pending": saveSlot(snapshot.Playthrough{Pending: []snapshot.Record{cleared}}),
		"damaged": func(s *saves.Store) error { return s.Files.Write("playthrough_main.json", []byte("{")) },
		"veteran": func(s *saves.Store) error {
			return s.Profile().Update(func(p snapshot.Profile) (snapshot.Profile, error) {
				p.ModdedTally = cleared.Tally
				return p, nil
			})
		},
	} {
		c := claim(t, store, id)
		must(t, errors.Join(play(&saves.Store{Files: c.Files()}), store.Board().Rename(scores.Player{ID: id, Name: "N"})))
		c.Release()
	}
	claim(t, store, "here")
	if _, err := store.Claim("new", 6, nil); !errors.Is(err, hosting.ErrFull) {
		t.Errorf("a seventh player got %v", err)
	}
	back, err := store.Claim("camped", 1, nil)
	must(t, err)
	back.Release()

	same[[]string](t, "[]")(hosting.Expire(t.Context(), store, time.Hour, 9))
	same[[]string](t, "[idle]")(hosting.Expire(t.Context(), store, 0, 1))
	same[[]string](t, "[camped]")(hosting.Expire(t.Context(), store, 0, 9))
	left, err := store.Players()
	same[[]string](t, "[damagedN here pendingN veteranN]")(lists.Map(left, func(p hosting.Player) string { return p.ID + p.Name }), err)
	same[string](t, "")(store.Board().Name("camped"))
	if _, err = store.Claim("camped", 5, nil); err != nil || slices.ContainsFunc(left, func(p hosting.Player) bool { return time.Since(p.Seen) > time.Hour }) {
		t.Errorf("coming back gave %v, and the players are %v", err, left)
	}
	same[[]saves.Listing](t, "[]")((&saves.Store{Files: store.Saves("camped")}).Slots())
}
