package progress

import (
	"slices"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
)

// Playthrough is one save slot. Like an Attempt it is a value, and a plain
// copy is independent. Only settling an Attempt banks Gold or costs a life.
type Playthrough struct {
	name     string
	ironclad bool
	lives    lives
	bank     gold
	// runs counts those begun, and diving says that the last is not settled.
	runs      int
	diving    bool
	skills    []Skill
	stash     []Stashed
	standings []standing
}

// standing is how far a playthrough has come in one level.
type standing struct {
	level      *def.Level
	checkpoint int
	cleared    bool
}

// Start begins a playthrough.
func Start(name string, ironclad bool, t *def.CampTuning) (Playthrough, command.Refusal) {
	p := Playthrough{ironclad: ironclad}
	if ironclad {
		p.lives = lives{max(t.Lives.Value, 1)}
	}
	no := p.Rename(name)
	return p, no
}

// Name returns what the player called it.
func (p *Playthrough) Name() string { return p.name }

// Rename gives it another name.
func (p *Playthrough) Rename(name string) command.Refusal {
	no := CheckText("A name", name)
	if !no.Refused() {
		p.name = name
	}
	return no
}

// Ironclad reports whether deaths cost lives.
func (p *Playthrough) Ironclad() bool { return p.ironclad }

// Lives returns those that an Ironclad playthrough has left.
func (p *Playthrough) Lives() int { return p.lives.n }

// Over reports whether the last life is lost.
func (p *Playthrough) Over() bool { return p.ironclad && p.lives.n == 0 }

// Bank returns the banked Gold.
func (p *Playthrough) Bank() int { return p.bank.n }

// Runs returns the number of the latest run.
func (p *Playthrough) Runs() int { return p.runs }

// Diving reports whether a run has begun and is not settled.
func (p *Playthrough) Diving() bool { return p.diving }

// Cleared reports whether another run of a level would be a Replay.
func (p *Playthrough) Cleared(l *def.Level) bool { return p.standing(l).cleared }

// Checkpoint returns the deepest floor of a level on which a run may start.
func (p *Playthrough) Checkpoint(l *def.Level) int {
	return max(1, min(p.standing(l).checkpoint, len(l.Biome.Floors)))
}

func (p *Playthrough) standing(l *def.Level) standing {
	for _, s := range p.standings {
		if s.level == l {
			return s
		}
	}
	return standing{level: l}
}

// advance raises a level's standing. Nothing ever lowers one.
func (p *Playthrough) advance(l *def.Level, checkpoint int, cleared bool) {
	was := p.standing(l)
	now := standing{l, max(was.checkpoint, checkpoint), was.cleared || cleared}
	if now != was {
		others := slices.DeleteFunc(slices.Clone(p.standings), func(s standing) bool { return s.level == l })
		p.standings = slices.Concat(others, []standing{now})
	}
}

// AtCamp says why nothing can be bought or begun now.
func (p *Playthrough) AtCamp() command.Refusal {
	switch {
	case p.Over():
		return command.Refusal{Reason: command.Ended, What: "This playthrough"}
	case p.diving:
		return command.Refusal{Reason: command.NotNow}
	default:
		return command.Refusal{}
	}
}

// Enter begins a run, whose number is above all of its own and above taken.
func (p *Playthrough) Enter(taken int) command.Refusal {
	no := p.AtCamp()
	if !no.Refused() {
		p.runs, p.diving = max(p.runs, taken)+1, true
	}
	return no
}

// Skills returns those owned. The caller must not change them.
func (p *Playthrough) Skills() []Skill { return p.skills }

// SkillLevel returns a skill's level, or zero if it is not owned.
func (p *Playthrough) SkillLevel(skill *def.Skill) int {
	for _, s := range p.skills {
		if s.Def == skill {
			return s.Level
		}
	}
	return 0
}

// PurchaseSkill buys a skill's first level from the bank.
func (p *Playthrough) PurchaseSkill(skill *def.Skill, log *event.Log) command.Refusal {
	if p.SkillLevel(skill) > 0 {
		return command.Refusal{Reason: command.AlreadyOwned, What: skill.Name}
	}
	return p.raise(skill, log)
}

// UpgradeSkill buys an owned skill's next level from the bank.
func (p *Playthrough) UpgradeSkill(skill *def.Skill, log *event.Log) command.Refusal {
	if p.SkillLevel(skill) == 0 {
		return command.Refusal{Reason: command.NotOwned, What: skill.Name}
	}
	return p.raise(skill, log)
}

func (p *Playthrough) raise(skill *def.Skill, log *event.Log) command.Refusal {
	level := p.SkillLevel(skill)
	if no := checkRaise(skill, level); no.Refused() {
		return no
	}
	no := p.pay(skill.Prices[level], log)
	if !no.Refused() {
		p.learn(Skill{skill, level + 1}, log)
	}
	return no
}

func (p *Playthrough) learn(s Skill, log *event.Log) {
	p.skills = withSkill(p.skills, s)
	log.Add(event.Event{Kind: event.SkillsChanged, Name: s.Def.Name, Left: s.Level})
}

// pay is every purchase at camp.
func (p *Playthrough) pay(price int, log *event.Log) command.Refusal {
	if no := p.AtCamp(); no.Refused() {
		return no
	}
	left, no := p.bank.minus(price)
	p.setBank(left, log)
	return no
}

func (p *Playthrough) setBank(bank gold, log *event.Log) {
	if bank != p.bank {
		log.Add(event.Event{Kind: event.BankChanged, Amount: bank.n - p.bank.n, Left: bank.n})
		p.bank = bank
	}
}
