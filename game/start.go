package game

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/rng"
	"lodefall/game/internal/run"
	"lodefall/game/internal/state"
	"lodefall/game/snapshot"
)

// Slot is what a new playthrough is made from.
type Slot struct {
	// ID must differ from that of every playthrough that the player has had: up
	// to 40 small letters, digits and hyphens. A game that is not stored needs none.
	ID       string
	Name     string
	Ironclad bool
	// Seed is that of the first run, from which later ones derive. The default is the name's.
	Seed string
}

var validID = regexp.MustCompile(`^[a-z0-9-]{1,40}$`)

// unstoredID stands for a game that was given no id.
const unstoredID = "unstored"

// StartPlaythrough begins a playthrough, at camp.
func StartPlaythrough(s Setup, slot Slot) (*Game, error) {
	g := newGame(s)
	if g.slot.ID = slot.ID; g.slot.ID == "" && !s.Stored {
		g.slot.ID = unstoredID
	}
	if !validID.MatchString(g.slot.ID) {
		return nil, fmt.Errorf("a playthrough's id is 1 to 40 small letters, digits and hyphens, not %.50q", g.slot.ID)
	}
	playthrough, no := progress.Start(slot.Name, slot.Ironclad, &s.Content.Tuning.Camp)
	if no.Refused() {
		return nil, no
	}
	g.slot.Progress = playthrough
	if err := g.SetSeed(cmp.Or(slot.Seed, seedAfter(slot.Name))); err != nil {
		return nil, err
	}
	return g, nil
}

// LongestName is the most characters in a name or a seed.
const LongestName = progress.LongestText

// CheckName says why a text cannot name a playthrough or a player.
func CheckName(name string) error { return progress.CheckText("A name", name).Err() }

// Rename gives the playthrough another name.
func (g *Game) Rename(name string) error { return g.slot.Rename(name).Err() }

// Snapshot returns all that is needed to go on. It shares nothing that the game will change.
func (g *Game) Snapshot() snapshot.Playthrough {
	s := g.slot
	s.Mods, s.Tapes, s.Pending = g.setup.Content.Mods, slices.Clone(s.Tapes), slices.Clone(s.Pending)
	if g.run != nil {
		s.Run = new(g.run.Snapshot())
	}
	return s
}

// Restore goes on from a snapshot. Its error is a [*snapshot.MissingError] or
// a [*snapshot.InvalidError]. A run in progress announces itself: see [Game.Drain].
func Restore(s Setup, stored snapshot.Playthrough) (*Game, error) {
	r := state.Reader{Content: s.Content}
	if requireMods(s.Content, stored.Mods, &r); r.Err() != nil {
		return nil, r.Err()
	}
	stored.InRun = stored.Diving()
	if stored = state.Read(&r, stored); r.Err() != nil {
		return nil, r.Err()
	}
	if err := stored.Repair(); err != nil {
		r.Require(false, err.Error())
	}
	stored.Inherit(s.Content.Unlocks.Sorted())
	g := newGame(s)
	g.slot = stored
	g.slot.Run, g.slot.Tapes, g.slot.Pending = nil, nil, nil
	if stored.Rules != s.Rules {
		g.slot.Rules = "" // the run has been played under more than one
	}
	r.Require(validID.MatchString(stored.ID), "the playthrough has no valid id")
	r.Require(g.SetSeed(stored.Seed) == nil, "the next run has no valid seed")
	if stored.Run != nil {
		g.run = run.Restore(stored.Run, &r)
	}
	if r.Err() == nil {
		g.checkRun(&r)
	}
	checkUnsaved(&stored, &r)
	if err := r.Err(); err != nil {
		return nil, err
	}
	g.resume(&stored)
	return g, nil
}

func requireMods(c *def.Content, mods []string, r *state.Reader) {
	for _, mod := range mods {
		if !slices.Contains(c.Mods, mod) {
			r.Missing("mod", mod)
		}
	}
}

// checkRun checks that a restored run belongs to its playthrough.
func (g *Game) checkRun(r *state.Reader) {
	if g.run == nil {
		r.Require(g.slot.Outcome == nil && g.slot.Day == "", "the run is missing")
		return
	}
	r.Require(g.slot.Outcome == nil || g.run.Over(), "a run is settled but has not ended")
	r.Require(g.slot.Outcome != nil || g.slot.Covers(g.run.Attempt), "the run draws on more than the bank holds")
	r.Require(g.run.Plan().Number == g.slot.Runs && g.slot.Runs > 0, "the run is not the playthrough's latest")
	_, dated := dayNumber(g.slot.Day)
	r.Require(dated == g.daily(), "a daily dive and its day do not go together")
}

// checkUnsaved checks what will be handed to the profile and the ghost store.
func checkUnsaved(s *snapshot.Playthrough, r *state.Reader) {
	const mostNumber = 1 << 30
	for _, tape := range s.Tapes {
		r.Require(validID.MatchString(tape.Run.Playthrough), "a recording has no valid id")
		r.Require(tape.Run.Number >= 1 && tape.Run.Number <= mostNumber, "a recording has no valid number")
		r.Require(tape.Next >= len(tape.Steps) && tape.Next <= mostNumber, "a recording has no valid length")
	}
	for _, record := range s.Pending {
		r.Require(validID.MatchString(record.Run.Playthrough) && record.LevelID != "", "a settled run has no valid id or level")
		r.Require(record.Run.Number >= 1 && record.Run.Number <= mostNumber, "a settled run has no valid number")
	}
}

// resume takes up what the snapshot left undone.
func (g *Game) resume(stored *snapshot.Playthrough) {
	for _, record := range stored.Pending {
		g.count(record)
	}
	if g.setup.Stored {
		for _, tape := range stored.Tapes {
			tape.Steps = slices.Clip(tape.Steps)
			g.slot.Tapes = append(g.slot.Tapes, tape)
		}
	}
	switch {
	case !g.slot.InRun:
	case g.run.Over(): // it was held up, and what was still to resolve has ended it
		g.settle()
	default:
		g.run.Announce(g.events())
	}
}

// SeedFrom turns a number into a seed that is easy to read out and type.
func SeedFrom(n uint64) string {
	const letters = "23456789bcdfghjkmnpqrstvwxz" // no look-alikes, and no vowels to spell words with
	var seed [7]byte
	for i := range seed {
		seed[i] = letters[n%uint64(len(letters))]
		n /= uint64(len(letters))
	}
	return string(seed[:])
}

func seedAfter(seed string) string {
	stream := rng.SeedOf(seed).Stream(rng.NextSeed, 0)
	return SeedFrom(stream.Next())
}

// SetSeed sets the seed of the next run, from which later ones derive. A run in progress goes on.
func (g *Game) SetSeed(seed string) error {
	no := progress.CheckText("A seed", seed)
	if !no.Refused() {
		g.slot.Seed = strings.TrimSpace(seed)
	}
	return no.Err()
}
