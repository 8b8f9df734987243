// Package promql takes a gate's query apart at its comparison, and puts it so that Prometheus's answer tells false from unknown.
// It reads only the outermost level of PromQL. Prometheus checks the rest.
package promql

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// comparisonOperators has the longer of two that begin alike first.
var comparisonOperators = []string{"==", "!=", "<=", ">=", "<", ">"}

// Comparison is a query whose outermost operator compares.
type Comparison struct {
	Left, Operator, Right string
	// Matching says how the series of the two sides are paired, as in `on (job) group_left ()`. It may be empty.
	Matching string
}

// Parse finds a query's comparison, or says why the query cannot be judged.
func Parse(query string) (Comparison, error) {
	text, err := withoutComments(query)
	if err != nil {
		return Comparison{}, err
	}
	text, tokens, err := unwrap(text)
	if err != nil {
		return Comparison{}, err
	}
	at, err := findComparison(tokens)
	if err != nil {
		return Comparison{}, err
	}
	left, operator, right := tokens[:at], tokens[at].text, tokens[at+1:]
	// The question has its own.
	if len(right) > 0 && right[0].is("bool") {
		right = right[1:]
	}
	matching, right := cutMatching(right)
	if len(left) == 0 || len(right) == 0 {
		return Comparison{}, fmt.Errorf("%s needs something on each side", operator)
	}
	return Comparison{Left: span(text, left), Operator: operator, Matching: matching, Right: span(text, right)}, nil
}

// Question returns the expression to ask. It gives each series 1 if the comparison is true, 0 if it is false, and NaN if a side is NaN.
//
// As it is written, a comparison drops the series for which it is false, which looks like no data. `bool` keeps them, but
// gives NaN a 0 or a 1 like any number. So a term is added that is 0 unless a side is NaN: atan2 is the one operator
// that is finite for all other operands, infinities included, and it pairs series just as the comparison does.
func (c Comparison) Question() string {
	return fmt.Sprintf("(%s) + 0 * (%s)", c.join(c.Operator+" bool"), c.join("atan2"))
}

func (c Comparison) join(operator string) string {
	return fmt.Sprintf("(%s) %s (%s)", c.Left, strings.TrimSpace(operator+" "+c.Matching), c.Right)
}

// unwrap takes off the parentheses that are around all of a text, and scans what is left.
func unwrap(text string) (string, []token, error) {
	for {
		tokens, err := scan(text)
		if err != nil {
			return "", nil, err
		}
		if len(tokens) != 1 || !tokens[0].isParenthesised() {
			return text, tokens, nil
		}
		text = text[tokens[0].start+1 : tokens[0].end()-1]
	}
}

// findComparison returns the index of the operator that is applied last, which has to compare.
func findComparison(tokens []token) (int, error) {
	// These bind more loosely than a comparison. Whether one joins two conditions or picks the series for one, only its author knows.
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.is("and", "or", "unless") }); i >= 0 {
		return 0, fmt.Errorf("with %[1]q outside parentheses, false cannot be told from no data: write a gate for each comparison, or put it inside one side, as in (a %[1]s b) < 1", tokens[i].text)
	}
	compares := func(t token) bool { return t.is(comparisonOperators...) }
	at := slices.IndexFunc(tokens, compares)
	if at < 0 {
		return 0, errors.New("it must be a comparison, such as sum(rate(errors_total[5m])) < 1")
	}
	// The first would drop the series that it is false for, and the second would never see them.
	if slices.ContainsFunc(tokens[at+1:], compares) {
		return 0, errors.New("it has more than one comparison outside parentheses: write a gate for each")
	}
	return at, nil
}

// cutMatching splits what follows a comparison's operator into its vector matching and its right side.
func cutMatching(tokens []token) (matching string, right []token) {
	if len(tokens) < 2 || !tokens[0].is("on", "ignoring") || !tokens[1].isParenthesised() {
		return "", tokens
	}
	matching, right = tokens[0].text+" "+tokens[1].text, tokens[2:]
	if len(right) == 0 || !right[0].is("group_left", "group_right") {
		return matching, right
	}
	matching, right = matching+" "+right[0].text, right[1:]
	if len(right) > 0 && right[0].isParenthesised() {
		return matching + " " + right[0].text, right[1:]
	}
	// Without a list of labels, the parentheses that Question puts around the right side would be taken for one.
	return matching + " ()", right
}

// span returns the text from the first of some tokens to the last.
func span(text string, tokens []token) string {
	return text[tokens[0].start:tokens[len(tokens)-1].end()]
}
