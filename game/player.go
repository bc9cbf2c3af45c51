package game

import (
	"slices"

	"lodefall/game/def"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// Player is one player's profile, which their games share. Another process may
// be changing the stored one, so a Player keeps a list of its changes,
// and a save applies them again to whatever is stored.
// It is not safe for concurrent use.
type Player struct {
	profile *progress.Profile
	// edits and records are in profile, but may not be in the store. Saved counts the edits before them.
	edits   []edit
	saved   int
	records []snapshot.Record
}

// edit is an idempotent change to a profile.
type edit func(*progress.Profile)

// NewPlayer returns a player who has done nothing yet.
func NewPlayer() *Player { return &Player{profile: new(progress.Profile)} }

// LoadPlayer returns the player whose profile is in a store.
func LoadPlayer(store ProfileStore) (*Player, error) {
	stored, err := store.Load()
	if err != nil {
		return nil, err
	}
	return RestorePlayer(stored)
}

// RestorePlayer returns the player of a stored profile. Its error is a [*snapshot.InvalidError].
func RestorePlayer(stored snapshot.Profile) (*Player, error) {
	var r state.Reader
	profile := state.Read(&r, stored)
	if no := progress.CheckSettings(profile.Settings); no.Refused() {
		r.Require(false, no.Error())
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return &Player{profile: &profile}, nil
}

func (g *Game) profile() *progress.Profile { return g.setup.Player.profile }

func (g *Game) standing() progress.Standing { return g.profile().Under(g.setup.Content.Mods) }

func (g *Game) bestTime(l *def.Level, d *def.Diver) (progress.BestTime, bool) {
	return g.standing().BestTime(l, timedAs(g.setup.Content, d))
}

// timedAs returns the id under which a diver's best times are kept. The first diver's are under none.
func timedAs(c *def.Content, d *def.Diver) def.ID {
	if d == c.Campaign.Diver {
		return ""
	}
	return d.ID
}

func (p *Player) edit(change edit) {
	change(p.profile)
	p.edits = append(p.edits, change)
}

func (p *Player) count(record snapshot.Record, stored bool) {
	p.profile.Count(&record)
	if stored {
		p.records = append(p.records, record)
	}
}

// adopt switches to the stored profile, which includes the first edits, and applies the rest to it.
func (p *Player) adopt(stored *progress.Profile, edits int) {
	p.profile, p.edits, p.saved = stored, slices.Clone(p.edits[max(edits-p.saved, 0):]), max(edits, p.saved)
	p.records = slices.DeleteFunc(p.records, func(r snapshot.Record) bool {
		return r.Run.Number <= stored.Settled[r.Run.Playthrough]
	})
	for i := range p.records {
		stored.Count(&p.records[i])
	}
	for _, change := range p.edits {
		change(stored)
	}
}

// Settings returns the player's preferences.
func (p *Player) Settings() view.Settings { return progress.CloneSettings(p.profile.Settings) }

// SetSettings replaces the player's preferences.
func (p *Player) SetSettings(s view.Settings) error {
	if no := progress.CheckSettings(s); no.Refused() {
		return no
	}
	s = progress.CloneSettings(s)
	p.edit(func(profile *progress.Profile) { profile.Settings = s })
	return nil
}

// Hint reports whether a hint should be shown, which it should the first time that it is asked for.
func (p *Player) Hint(name string) bool {
	if p.profile.Hinted(name) {
		return false
	}
	p.edit(func(profile *progress.Profile) { profile.Hint(name) })
	return true
}

// PlayedDaily reports whether the player has had their counted try at a day's dive, or at a later one.
func (p *Player) PlayedDaily(day string) bool {
	number, ok := dayNumber(day)
	return ok && number <= p.profile.Settled[dailyID]
}

// View returns the player's achievements, statistics and best times, as they stand under the content's mods.
func (p *Player) View(c *def.Content) view.Profile {
	standing := p.profile.Under(c.Mods)
	tally := standing.Tally()
	v := view.Profile{Statistics: progress.Counts(tally)}
	for _, a := range c.Achievements.Sorted() {
		shown := view.Achievement{
			ID: a.ID, Name: a.Name, Goal: progress.Goal(a), Text: a.Text, Unlocked: standing.Unlocked(a), Kits: kitsEarnedBy(c, a),
		}
		if !a.OneRun {
			shown.Have, shown.Need = min(tally[a.Statistic], a.AtLeast), a.AtLeast
		}
		v.Achievements = append(v.Achievements, shown)
	}
	for _, level := range c.Campaign.Order() {
		for _, d := range c.Campaign.Roster() {
			if best, ok := standing.BestTime(level, timedAs(c, d)); ok {
				v.BestTimes = append(v.BestTimes, view.BestTime{Level: level.ID, Name: level.Name, DiverID: d.ID, Diver: d.Name, Turns: best.Time.Turns(), Seed: best.Seed, Run: best.Run})
			}
		}
	}
	return v
}

func kitsEarnedBy(c *def.Content, a *def.Achievement) (names []string) {
	for _, kit := range c.Campaign.AllKits() {
		if kit.Needs == a {
			names = append(names, kit.Name)
		}
	}
	return names
}
