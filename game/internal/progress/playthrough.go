package progress

import (
	"errors"
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/lists"
)

// Playthrough is what one save slot has earned. Like an Attempt it is a value, and a
// plain copy is independent. Only settling an Attempt banks Gold or costs a life.
type Playthrough struct {
	Name     string `json:"name"`
	Ironclad bool   `json:"ironclad,omitempty"`
	// Lives are those that an Ironclad playthrough has left.
	Lives int  `json:"lives,omitempty"`
	Bank  Gold `json:"bank"`
	// Runs counts those begun, and InRun says that the last is not settled.
	Runs    int      `json:"runs" max:"1073741824"`
	InRun   bool     `json:"-"`
	Skills  Skills   `json:"skills,omitempty"`
	Unlocks []Bought `json:"unlocks,omitempty"`
	// Heir is set in one from format 1, until it is given the unlocks that it inherits.
	Heir bool `json:"heir,omitempty"`
	// Flags are those that last, and Parts were kept from the last run for the next.
	Flags []*def.Flag `json:"flags,omitempty"`
	Parts []def.Piece `json:"parts,omitempty"`
	// Stash holds the oldest first.
	Stash []Stashed `json:"stash,omitempty" max:"99999"`
	// Cleared holds the levels of which another run is a Replay.
	Cleared     []*def.Level   `json:"cleared,omitempty"`
	Checkpoints map[def.ID]int `json:"checkpoints,omitempty"`
}

// Start begins a playthrough.
func Start(name string, ironclad bool, t *def.CampTuning) (Playthrough, command.Refusal) {
	p := Playthrough{Ironclad: ironclad}
	if ironclad {
		p.Lives = max(t.Lives.Value, 1)
	}
	no := p.Rename(name)
	return p, no
}

// Repair fits a stored playthrough to today's content, or says where its fields disagree.
func (p *Playthrough) Repair() error {
	switch {
	case !p.Ironclad && p.Lives > 0:
		return errors.New("a Standard playthrough has lives")
	case slices.ContainsFunc(p.Parts, func(it def.Piece) bool { return it.Part == nil }):
		return errors.New("a part that was kept is missing")
	case p.Over() && p.InRun:
		return errors.New("a run goes on after the last life")
	case slices.ContainsFunc(p.Stash, func(s Stashed) bool { return s.invalid() || s.Worn && s.Gear == nil }):
		return errors.New("a find must be either gear or a valuable, and only gear is worn")
	}
	for i, piece := range p.Stash {
		p.Stash[i].Worn = piece.Worn && p.wornIn(piece.Gear.Slot) == i // it may have moved to a slot that is taken
	}
	return CheckText("A name", p.Name).Err()
}

// Rename gives it another name.
func (p *Playthrough) Rename(name string) command.Refusal {
	no := CheckText("A name", name)
	if !no.Refused() {
		p.Name = name
	}
	return no
}

// Over reports whether the last life is lost.
func (p *Playthrough) Over() bool { return p.Ironclad && p.Lives == 0 }

// HasCleared reports whether another run of a level would be a Replay.
func (p *Playthrough) HasCleared(l *def.Level) bool { return slices.Contains(p.Cleared, l) }

// Checkpoint returns the deepest floor of a level on which a run may start.
func (p *Playthrough) Checkpoint(l *def.Level) int {
	floor := p.Checkpoints[l.ID]
	for _, id := range l.Formerly {
		floor = max(floor, p.Checkpoints[id])
	}
	return max(1, min(floor, def.MostFloors))
}

// advance moves a level's checkpoint down, and may clear it. Nothing ever undoes either.
func (p *Playthrough) advance(l *def.Level, checkpoint int, cleared bool) {
	if checkpoint > p.Checkpoints[l.ID] {
		p.Checkpoints = withKey(p.Checkpoints, l.ID, checkpoint)
	}
	if cleared && !p.HasCleared(l) {
		p.Cleared = append(slices.Clip(p.Cleared), l)
	}
}

// Covers reports whether the bank holds all that an Attempt has drawn and may still draw.
func (p *Playthrough) Covers(a Attempt) bool { return a.Bank.Plus(a.Drawn.n).n <= p.Bank.n }

// AtCamp says why nothing can be bought or begun now.
func (p *Playthrough) AtCamp() command.Refusal {
	switch {
	case p.Over():
		return command.Refusal{Reason: command.Ended, What: "This playthrough"}
	case p.InRun:
		return command.Refusal{Reason: command.NotNow}
	default:
		return command.Refusal{}
	}
}

// Enter begins a run, whose number is above all of its own and above taken.
func (p *Playthrough) Enter(taken int) command.Refusal {
	no := p.AtCamp()
	if !no.Refused() {
		p.Runs, p.InRun = max(p.Runs, taken)+1, true
	}
	return no
}

// PurchaseSkill buys a skill's first level from the bank.
func (p *Playthrough) PurchaseSkill(skill *def.Skill, log *event.Log) command.Refusal {
	if _, owned := p.Skills.Owned(skill); owned {
		return command.Refusal{Reason: command.AlreadyOwned, What: skill.Name}
	}
	return p.raise(skill, log)
}

// UpgradeSkill buys an owned skill's next level from the bank.
func (p *Playthrough) UpgradeSkill(skill *def.Skill, log *event.Log) command.Refusal {
	if _, owned := p.Skills.Owned(skill); !owned {
		return command.Refusal{Reason: command.NotOwned, What: skill.Name}
	}
	return p.raise(skill, log)
}

func (p *Playthrough) raise(skill *def.Skill, log *event.Log) command.Refusal {
	next := p.Skills.Next(skill)
	if no := next.Exists(); no.Refused() {
		return no
	}
	no := p.pay(next.Price(), log)
	if !no.Refused() {
		p.learn(next, log)
	}
	return no
}

func (p *Playthrough) learn(s Skill, log *event.Log) {
	p.Skills = p.Skills.With(s)
	log.Add(event.Event{Kind: event.SkillsChanged, Name: s.Def.Name, Left: s.Level.Int()})
}

// pay is every purchase at camp.
func (p *Playthrough) pay(price int, log *event.Log) command.Refusal {
	if no := p.AtCamp(); no.Refused() {
		return no
	}
	left, no := p.Bank.minus(price)
	p.setBank(left, log)
	return no
}

func (p *Playthrough) setBank(bank Gold, log *event.Log) {
	if bank != p.Bank {
		log.Add(event.Event{Kind: event.BankChanged, Amount: bank.n - p.Bank.n, Left: bank.n})
		p.Bank = bank
	}
}

// Campaign is the levels in their authored order. It has at least one.
type Campaign []*def.Level

// Reachable reports whether a run of a level may begin: it is the first, or cleared, or follows
// one that is, or is a side level whose own are cleared. This is computed, never stored.
func (c Campaign) Reachable(p *Playthrough, l *def.Level) bool {
	i := slices.Index(c, l)
	switch {
	case i < 0:
		return false
	case i == 0 || p.HasCleared(l):
		return true
	case l.IsSide():
		return lists.Count(l.After, p.HasCleared) == len(l.After)
	}
	above := slices.DeleteFunc(slices.Clone(c[:i]), (*def.Level).IsSide)
	return len(above) == 0 || p.HasCleared(above[len(above)-1])
}

// Next returns the first level that is open and not cleared, or else the last that is open.
// A side level is passed over once a later one is under way.
func (c Campaign) Next(p *Playthrough) *def.Level {
	open := lists.Filter(c, func(l *def.Level) bool { return c.Reachable(p, l) })
	for i, l := range open {
		movedOn := slices.ContainsFunc(open[i+1:], func(later *def.Level) bool { return p.Checkpoint(later) > 1 })
		if !p.HasCleared(l) && (!l.IsSide() || !movedOn) {
			return l
		}
	}
	return open[len(open)-1]
}
