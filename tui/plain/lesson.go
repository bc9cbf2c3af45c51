package plain

import "strings"

// inWords turns what the tutorial says of keys into what is typed here.
var inWords = strings.NewReplacer(
	"You are the @. ", "",
	", then press {confirm}", "",
	", then {confirm}", "",
	"Pick a Strike by its number", "Choose Card, then a Strike",
	"with {confirm}", "with lift",
	"Press {", "Type {", "press {", "type {",
)

var actionWords = strings.NewReplacer("{end_turn}", "end", "{to_lift}", "lift", "{to_portal}", "portal", "{confirm}", "yes", "{", "", "}", "")

// withWords returns a text that names keys as one that names answers.
func withWords(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return actionWords.Replace(inWords.Replace(text))
}

// teach says the tutorial's line, once.
func (s *session) teach() {
	if l := s.view.Lesson; l != nil && l.Prompt != s.lesson {
		s.lesson = l.Prompt
		s.say("Lesson: " + withWords(l.Prompt))
	}
}
