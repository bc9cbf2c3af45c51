package saves

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"lodefall/saves/textfile"
)

// The most that is read of a file.
const (
	maxDocument  = 8 << 20
	maxRecording = 32 << 20
)

// format is a version of the files, with the migration from each older one.
type format struct {
	version    int
	migrations map[int]migration
}

// migration changes a document of one version into one of the next.
type migration func(kind kind, doc object) error

// kind is what a document holds.
type kind uint8

const (
	slotKind kind = iota
	profileKind
	historyKind
	stepsKind
)

// document is a struct that begins with a header.
type document interface {
	kind() kind
	head() *header
}

type header struct {
	Version int `json:"version"`
}

func (h *header) head() *header { return h }

// encode returns a document as one line.
func (f format) encode(doc document) ([]byte, error) {
	doc.head().Version = f.version
	data, err := json.Marshal(doc)
	return append(data, '\n'), err
}

func (f format) decode(data []byte, into document) (Fault, error) {
	data, err := prepare(data)
	if err != nil {
		return Damaged, err
	}
	version, err := versionOf(data)
	if err != nil {
		return Damaged, err
	}
	if version > f.version {
		return Newer, fmt.Errorf("it has format %d, and this one reads up to %d", version, f.version)
	}
	if version < f.version {
		if data, err = f.migrate(data, version, into.kind()); err != nil {
			return Unmigratable, err
		}
		if err := checkWeight(data); err != nil { // its keys may have changed
			return Damaged, err
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if into.kind() != stepsKind { // a recording's views may hold what is no longer shown
		decoder.DisallowUnknownFields() // or a damaged key would silently become a zero
	}
	if err := decoder.Decode(into); err != nil {
		return Damaged, explain(err, data)
	}
	return NoFault, nil
}

// prepare returns a document's text once it is safe to decode.
func prepare(data []byte) ([]byte, error) {
	const dosEnd = "\x1a"
	data = bytes.TrimRight(data, dosEnd)
	if len(bytes.Trim(data, " \t\r\n\x00")) == 0 { // a power cut may leave zeros
		return nil, errors.New("it is empty")
	}
	if err := cmp.Or(textfile.Check(data), checkWeight(data)); err != nil {
		return nil, err
	}
	return replaceControls(data), nil
}

func versionOf(data []byte) (int, error) {
	var head struct {
		Version *int `json:"version"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return 0, explain(err, data)
	}
	if head.Version == nil {
		return 0, errors.New("it has no version")
	}
	return *head.Version, nil
}

func (f format) migrate(data []byte, version int, kind kind) ([]byte, error) {
	var doc object
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber() // the state of a random stream does not fit a float
	if err := decoder.Decode(&doc); err != nil {
		return nil, err
	}
	for ; version < f.version; version++ {
		step, ok := f.migrations[version]
		if !ok {
			return nil, fmt.Errorf("nothing reads format %d", version)
		}
		if err := step(kind, doc); err != nil {
			return nil, fmt.Errorf("from format %d: %w", version, err)
		}
	}
	doc["version"] = f.version
	return json.Marshal(doc)
}

// explain says what the JSON decoder found, without the names of Go types.
func explain(err error, data []byte) error {
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		if strings.HasPrefix(e.Error(), "unexpected end") {
			return errors.New("it is cut short")
		}
		before := data[:min(int(e.Offset), len(data))]
		line, column := 1+bytes.Count(before, []byte("\n")), len(before)-1-bytes.LastIndexByte(before, '\n')
		return fmt.Errorf("it is not JSON at line %d, column %d", line, column)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if e.Field == "" {
			return errors.New("it is not a JSON object")
		}
		keys := slices.DeleteFunc(strings.Split(e.Field, "."), func(key string) bool { return key != strings.ToLower(key) }) // embedded types
		return fmt.Errorf("%.80q cannot hold this %.40s", strings.Join(keys, "."), e.Value)
	}
	if e, ok := errors.AsType[*time.ParseError](err); ok {
		return fmt.Errorf("%.40q is not a date like 2030-12-31T23:59:00Z", e.Value)
	}
	return fmt.Errorf("%.200s", strings.TrimPrefix(err.Error(), "json: "))
}

// replaceControls replaces the control characters in the strings of a JSON text, but
// for tabs and newlines, so that none holds what a terminal would obey.
func replaceControls(data []byte) []byte {
	var out []byte
	copied := 0
	for i := 0; i < len(data); {
		if c := data[i]; c != '\\' && c < unicode.MaxASCII { // JSON itself refuses a bare control character
			i++
			continue
		}
		r, size := nextRune(data[i:])
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			out = utf8.AppendRune(append(out, data[copied:i]...), utf8.RuneError)
			copied = i + size
		}
		i += size
	}
	if out == nil {
		return data
	}
	return append(out, data[copied:]...)
}

// nextRune returns the first character of a JSON string's text, which may be escaped.
func nextRune(text []byte) (r rune, size int) {
	if text[0] != '\\' || len(text) < 2 {
		return utf8.DecodeRune(text)
	}
	escape := string(text[:min(len(text), len(`\u0000`))])
	r, _, rest, err := strconv.UnquoteChar(escape, '"')
	if err != nil {
		return '\\', 1
	}
	return r, len(escape) - len(rest)
}
