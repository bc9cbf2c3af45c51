package plain

import (
	"strings"

	"lodefall/game/command"
	"lodefall/tui/internal/present"
)

func (s *session) result() {
	r := s.view.Result
	if s.arrived() {
		summary := present.Summarize(s.view, func(total int) int { return total }, present.Unlocked(r.Unlocked))
		s.say(when(!strings.HasPrefix(summary.Lead.String(), summary.Headline), "%s.", summary.Headline), table(summary.Lead, summary.Rows), sheet(summary.Notes))
		s.say(when(r.Error != "" && s.host.LogPath() != "", "The log is %s.", s.host.LogPath()))
	}
	m := menu{question: present.Sentences(when(r.Deepest > 1, present.AboutDrop), "what now?"), brief: true, zero: &choice{label: "Title", do: s.leave}}
	m.offer(s.move("Return", do(command.Leave)))
	for _, step := range present.NextSteps(r, s.allows(do(command.Dive))) {
		if step.Command.Do == command.Dive {
			m.offer(s.move(step.Label, step.Command))
		}
	}
	m.words = []choice{s.move("dive", command.Command{Do: command.Dive, Floor: r.Deepest}), s.move("start", do(command.Dive))}
	m.add("Statistics", func() { s.readOut("This run.", present.Each(r.Tally, count)) })
	if run, ok := s.host.Reviewable(); ok {
		m.add("Review", func() { s.review(run) })
	}
	s.ask(m)
}

func (s *session) gameOver() {
	s.ask(menu{
		question: sheet(present.GameOver(s.view.Camp)), brief: true,
		choices: []choice{s.move("Return", do(command.Leave))}, zero: &choice{label: "Title", do: s.leave},
	})
}
