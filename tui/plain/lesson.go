package plain

import "strings"

// keyPhrases turns what the tutorial says of keys into what is typed here.
var keyPhrases = strings.NewReplacer(
	"You are the @. ", "", ", [$]", "", "move to the ✶", "pick the tile", "Under the board is what", "You are told what",
	", then {confirm}", "", ", then press {confirm}", "",
	"'s number", "'s name", "Press ", "Type ", "press ", "type ",
)

var actionWords = strings.NewReplacer("{end_turn}", "end", "{to_lift}", "lift", "{to_portal}", "portal", "{confirm}", "yes", "{", "", "}", "")

// withWords returns a text that names keys as one that names answers.
func withWords(text string) string {
	return actionWords.Replace(keyPhrases.Replace(text))
}

// sayLesson says the tutorial's line, once.
func (s *session) sayLesson() {
	if l := s.view.Lesson; l != nil && l.Prompt != s.lesson {
		s.lesson = l.Prompt
		s.say(textIf(l.Won != "", "Lesson %d is won. %s", l.Stage-1, withWords(l.Won)), "Lesson: "+withWords(l.Prompt))
	}
}
