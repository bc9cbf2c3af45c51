package progress

import (
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
)

// Settle closes the run in progress with its Attempt, which must have ended.
// It decides by itself between a First Clear and a Replay, which banks nothing.
// It returns the levels that have become reachable.
func (p *Playthrough) Settle(a Attempt, c Campaign, log *event.Log) (opened []*def.Level, no command.Refusal) {
	if no := p.Dismiss(a); no.Refused() {
		return nil, no
	}
	if a.Exit.Ending == def.Died && !a.Exit.Fault {
		p.loseLife(log)
	}
	if p.HasCleared(a.Level) {
		return nil, command.Refusal{}
	}
	return p.bankHaul(a, c, log), command.Refusal{}
}

// Dismiss closes the run in progress and keeps nothing of it, as for a sandbox or a daily dive.
func (p *Playthrough) Dismiss(a Attempt) command.Refusal {
	switch {
	case !p.InRun:
		return errRunEnded
	case a.Exit == nil:
		return command.Refusal{Reason: command.NotNow}
	default:
		p.InRun = false
		return command.Refusal{}
	}
}

// Receive settles an Attempt that stands for no run. It is how the console gives things at camp.
func (p *Playthrough) Receive(a Attempt, c Campaign, log *event.Log) command.Refusal {
	no := p.AtCamp()
	if !no.Refused() {
		p.bankHaul(a, c, log)
	}
	return no
}

func (p *Playthrough) loseLife(log *event.Log) {
	if !p.Ironclad {
		return
	}
	p.Lives = max(p.Lives-1, 0)
	log.Add(event.Event{Kind: event.LifeLost, Left: p.Lives})
	if p.Over() {
		log.Add(event.Event{Kind: event.PlaythroughEnded})
	}
}

// bankHaul keeps what was carried out: after a death, only the Safe Pocket.
func (p *Playthrough) bankHaul(a Attempt, c Campaign, log *event.Log) (opened []*def.Level) {
	if a.Exit.Ending == def.Died {
		for _, f := range a.Pocket(a.Exit.Pocket) {
			p.store(f)
		}
		return nil
	}
	before, total := *p, a.Banking(a.Exit.Bonus).Total
	bank, _ := p.Bank.Plus(total).minus(-total) // an Attempt draws no more than the bank held
	p.setBank(bank, log)
	for _, s := range a.Skills {
		p.learn(s, log)
	}
	for _, f := range a.Finds {
		if f.Gear != nil {
			p.store(f)
		}
	}
	p.advance(a.Level, a.Exit.Floor, a.Exit.Ending == def.Cleared)
	for _, l := range c {
		if c.Reachable(p, l) && !c.Reachable(&before, l) {
			opened = append(opened, l)
			log.Add(event.Event{Kind: event.LevelOpened, Name: l.Name})
		}
	}
	return opened
}
