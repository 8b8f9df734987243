package main

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEveryFieldIsDescribed(t *testing.T) {
	var check func(path string, s *schema)
	check = func(path string, s *schema) {
		require.NotEmpty(t, s.Description, path)
		for name, field := range element(s).Properties {
			check(path+"."+name, &field)
		}
	}
	for _, reference := range references {
		root, err := readSchema("../../" + reference.crd)
		require.NoError(t, err)
		require.NotEmpty(t, root.Properties["spec"].Properties)
		delete(root.Properties, "metadata") // the API server describes it
		check(reference.crd, root)
	}
}
