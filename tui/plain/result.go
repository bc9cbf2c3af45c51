package plain

import (
	"strings"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

func (s *session) result() {
	r := s.view.Result
	if s.arrived() {
		if r.Finale != nil {
			s.finale(r.Finale)
		}
		summary := present.Summarize(s.view, func(total int) int { return total })
		s.say(textIf(!strings.HasPrefix(summary.Lead.String(), summary.Headline), "%s.", summary.Headline), table(summary.Lead, summary.Rows), sheet(summary.Notes), sheet(present.Unlocked(r.Unlocked, len(r.Unlocked))))
		s.say(textIf(r.Error != "" && s.host.LogPath() != "", "The log is %s.", s.host.LogPath()))
	}
	m := menu{question: present.Sentences(textIf(r.Deepest > 1, "From floor %d: %s", r.Deepest, present.AboutDrop), "what now?"), brief: true, zero: &choice{label: "Title", do: s.leave}}
	if r.Mode == view.ModeTutorial && s.host.Newcomer() {
		m.add(present.FirstDive, func() { s.enter(s.host.FirstDive()) })
	}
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

func (s *session) finale(f *view.Finale) {
	s.say("The end.")
	s.say(strings.Split(f.Ending, "\n")...)
	for _, credit := range f.Credits {
		s.say(present.Sentences(credit.Heading + ": " + strings.Join(credit.Lines, ", ")))
	}
}

func (s *session) gameOver() {
	s.ask(menu{
		question: sheet(present.GameOver(s.view.Camp)), brief: true,
		choices: []choice{s.move("Return", do(command.Leave))}, zero: &choice{label: "Title", do: s.leave},
	})
}
