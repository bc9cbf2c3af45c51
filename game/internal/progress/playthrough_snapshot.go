package progress

import (
	"maps"
	"slices"

	"lodefall/game/def"
	"lodefall/game/snapshot"
)

// Snapshot returns the playthrough as it is stored, without its id, its seed or its run.
func (p *Playthrough) Snapshot() snapshot.Playthrough {
	s := snapshot.Playthrough{
		Name: p.name, Ironclad: p.ironclad, Lives: p.lives.n, Bank: p.bank.n, Runs: p.runs, Skills: storeSkills(p.skills),
	}
	for _, piece := range p.stash {
		kept := storeFind(piece.Find)
		kept.Level, kept.Worn = piece.Level, piece.Worn
		s.Stash = append(s.Stash, kept)
	}
	for _, at := range p.standings {
		if s.Checkpoints == nil {
			s.Checkpoints = map[def.ID]int{}
		}
		if s.Checkpoints[at.level.ID] = at.checkpoint; at.cleared {
			s.Cleared = append(s.Cleared, at.level.ID)
		}
	}
	slices.Sort(s.Cleared)
	return s
}

// RestorePlaythrough reads a stored playthrough.
func RestorePlaythrough(c *def.Content, s *snapshot.Playthrough, r *snapshot.Reader) Playthrough {
	p := Playthrough{
		ironclad: s.Ironclad, lives: lives{r.Count("lives", s.Lives)}, bank: gold{r.Count("the bank", s.Bank)},
		runs: r.Within("the number of runs", s.Runs, 0, mostRuns), diving: s.Diving(), skills: restoreSkills(c, s.Skills, r),
	}
	no := p.Rename(s.Name)
	if no.Refused() {
		r.Require(false, no.Error())
	}
	r.Require(s.Ironclad || s.Lives == 0, "a Standard playthrough has lives")
	r.Require(!p.Over() || !p.diving, "a run goes on after the last life")
	for _, kept := range s.Stash {
		piece := Stashed{Find: restoreFind(c, kept, r), Level: r.Within("a find's level", kept.Level, 1, MostLevel)}
		// Gear may have moved to another slot since it was put on.
		piece.Worn = kept.Worn && r.Require(piece.Gear != nil, "a valuable is worn") && p.wornIn(piece.Gear.Slot) < 0
		p.stash = append(p.stash, piece)
	}
	for _, id := range slices.Sorted(maps.Keys(s.Checkpoints)) {
		p.advance(snapshot.Find(r, "level", c.Levels, id), r.Count("a checkpoint", s.Checkpoints[id]), false)
	}
	for _, id := range s.Cleared {
		p.advance(snapshot.Find(r, "level", c.Levels, id), 0, true)
	}
	return p
}

// mostRuns leaves room to count on from any stored number.
const mostRuns = 1 << 30

// Covers reports whether the bank holds all that an Attempt has drawn and may still draw.
func (p *Playthrough) Covers(a Attempt) bool { return a.bank.plus(a.drawn.n).n <= p.bank.n }
