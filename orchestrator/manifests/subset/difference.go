// Package subset compares what a manifest says with a live object, which always says more.
// Both are JSON values.
package subset

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Difference is the first field, in alphabetical order, that is not as wanted.
type Difference struct {
	path          string
	wanted, found any
}

// summary stands in for a value that is described rather than quoted.
type summary string

const maxShown = 120

// Field is the path of the field, such as status.conditions[type=Ready].status.
func (d *Difference) Field() string {
	return strings.TrimPrefix(d.path, ".")
}

func (d *Difference) String() string {
	wanted, found := d.wanted, d.found
	if w, ok := wanted.(string); ok {
		if f, ok := found.(string); ok {
			wanted, found = fromDivergence(w, f)
		}
	}
	return fmt.Sprintf("%s: wanted %s, found %s", d.Field(), show(wanted), show(found))
}

// fromDivergence drops the common start of long texts, so that what is shown of them differs.
func fromDivergence(a, b string) (string, string) {
	common := 0
	for common < min(len(a), len(b)) && a[common] == b[common] {
		common++
	}
	if common < maxShown/2 {
		return a, b
	}
	skip := common - maxShown/4
	return "..." + strings.ToValidUTF8(a[skip:], ""), "..." + strings.ToValidUTF8(b[skip:], "")
}

func show(value any) string {
	switch v := value.(type) {
	case nil:
		return "nothing"
	case summary:
		return string(v)
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err.Error()
	}
	text := strings.TrimSpace(out.String())
	if len(text) > maxShown {
		return strings.ToValidUTF8(text[:maxShown], "") + "..."
	}
	return text
}

var plainWord = regexp.MustCompile(`^[\w-]+$`)

func (d *Difference) under(step string) *Difference {
	if d != nil {
		d.path = step + d.path
	}
	return d
}

func fieldStep(name string) string {
	if plainWord.MatchString(name) {
		return "." + name
	}
	return "[" + strconv.Quote(name) + "]"
}

// compareFields returns the difference under the first name that has one, whatever the map's order.
func compareFields(wanted map[string]any, compare func(name string, wanted any) *Difference) *Difference {
	var first *Difference
	var firstName string
	for name, value := range wanted {
		if first != nil && name > firstName {
			continue
		}
		if d := compare(name, value); d != nil {
			first, firstName = d, name
		}
	}
	if first == nil {
		return nil
	}
	return first.under(fieldStep(firstName))
}

// compareScalars takes anything as found: == is false, and no panic, for different types.
func compareScalars(wanted, found any) *Difference {
	if wanted == found {
		return nil
	}
	if w, ok := number(wanted); ok {
		_, wantedInt := wanted.(int64)
		_, foundInt := found.(int64)
		if f, ok := number(found); ok && w == f && wantedInt != foundInt {
			return nil
		}
	}
	return &Difference{wanted: wanted, found: found}
}

func number(value any) (float64, bool) {
	if i, ok := value.(int64); ok {
		return float64(i), true
	}
	f, ok := value.(float64)
	return f, ok
}

// IsZero reports whether value is one that Go's omitempty leaves out.
func IsZero(value any) bool {
	switch v := value.(type) {
	case map[string]any:
		return len(v) == 0
	case []any:
		return len(v) == 0
	default:
		return v == nil || v == "" || v == false || v == int64(0)
	}
}
