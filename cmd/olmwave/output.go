package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/status"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"
)

// output is the value of -o.
type output string

const (
	asText output = "text"
	asJSON output = "json"
)

// addOutput adds -o, which takes text, json and any further formats.
func addOutput(command *cobra.Command, further ...output) *output {
	flag := &outputFlag{chosen: asText, formats: []string{string(asText), string(asJSON)}}
	for _, format := range further {
		flag.formats = append(flag.formats, string(format))
	}
	command.Flags().VarP(flag, "output", "o", "Output format: "+flag.choices())
	_ = command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(flag.formats, cobra.ShellCompDirectiveNoFileComp))
	return &flag.chosen
}

type outputFlag struct {
	chosen  output
	formats []string
}

func (f *outputFlag) String() string { return string(f.chosen) }
func (f *outputFlag) Type() string   { return "format" }

func (f *outputFlag) Set(value string) error {
	f.chosen = output(value)
	if !slices.Contains(f.formats, value) {
		return errors.New("must be " + f.choices())
	}
	return nil
}

func (f *outputFlag) choices() string {
	last := len(f.formats) - 1
	return strings.Join(f.formats[:last], ", ") + " or " + f.formats[last]
}

// print writes a value as JSON, or else its text.
func (o output) print(w io.Writer, value any, text func() string) error {
	if o == asJSON {
		return printJSON(w, value)
	}
	_, err := io.WriteString(w, text())
	return err
}

func printJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printYAML writes notes as comments, and then a document for each object.
func printYAML[T any](w io.Writer, notes []string, objects ...T) error {
	var text strings.Builder
	for _, note := range notes {
		fmt.Fprintln(&text, "#", status.Plain(note))
	}
	for i, object := range objects {
		document, err := yaml.Marshal(object)
		if err != nil {
			return err
		}
		fmt.Fprintf(&text, "%s%s", strings.Repeat("---\n", min(i, 1)), document)
	}
	_, err := io.WriteString(w, text.String())
	return err
}
