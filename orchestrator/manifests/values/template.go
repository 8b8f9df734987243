package values

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The names that tell a template of ACM's from one that is meant for Prometheus or another consumer of the object.
var (
	acmFunctions = strings.Fields(`autoindent base64dec base64enc copyConfigMapData copySecretData fromClusterClaim fromConfigMap fromSecret
		getNodesWithExactRoles hasNodesWithExactRoles lookup lookupClusterClaim protect skipObject toBool toInt toLiteral`)
	acmFields = strings.Fields(`.ManagedClusterLabels .ManagedClusterName .ObjectName .ObjectNamespace .PolicyMetadata`)
	// sharedFunctions are Sprig's, which ACM has and so do many others. Each may also be spelled with must in front.
	sharedFunctions = strings.Fields(strings.ToLower(`abbrev abbrevboth add add1 add1f addf adler32sum ago all any append atoi b32dec b32enc
		b64dec b64enc base bcrypt biggest buildCustomCert camelcase cat ceil chunk clean coalesce compact concat contains date dateInZone
		dateModify decryptAES deepCopy deepEqual default derivePassword dict dig dir div divf duration durationRound empty encryptAES ext
		fail float64 floor fromJson fromYaml genCA genCAWithKey genPrivateKey genSelfSignedCert genSelfSignedCertWithKey genSignedCert
		genSignedCertWithKey get getHostByName has hasKey hasPrefix hasSuffix htmlDate htmlDateInZone htpasswd indent initial initials int
		int64 isAbs join kebabcase keys kindIs kindOf last list lower max maxf merge mergeOverwrite min minf mod mul mulf nindent nospace
		omit osBase osClean osDir osExt osIsAbs pick pluck plural prepend quote randAlpha randAlphaNum randAscii randBytes randInt
		randNumeric regexFind regexFindAll regexMatch regexQuoteMeta regexReplaceAll regexReplaceAllLiteral regexSplit repeat replace rest
		reverse round semver semverCompare seq set sha1sum sha256sum sha512sum shuffle snakecase sortAlpha split splitList splitn squote
		sub subf substr swapcase ternary toDate toDecimal toJson toPrettyJson toRawJson toString toStrings toYaml trim trimAll trimPrefix
		trimSuffix trunc tuple typeIs typeIsLike typeOf uniq unixEpoch unset until untilStep untitle upper urlJoin urlParse uuidv4 values
		without wrap wrapWith`))
	// neutralWords are Go's own, and those that Sprig and Prometheus both have.
	neutralWords = strings.Fields(`and else eq false first ge gt if index le len lt ne nil not now or print printf println range slice title true with`)
	// prometheusVariables are never placeholders inside {{ }}.
	prometheusVariables = []string{"labels", "value", "externalLabels", "externalURL"}
)

const stringLiteral = `"(?:[^"\\]|\\.)*"|` + "`[^`]*`"

var (
	action = regexp.MustCompile(`(?s)^((?:` + stringLiteral + `|.)*?)\}\}`)
	// token also matches comments, declarations and what follows a parenthesis, so that no name is seen in them.
	token = regexp.MustCompile(`(?s)` + stringLiteral + `|/\*.*?\*/|\$\w+(?:\s*,\s*\$\w+)?\s*:?=|\)[.\w]+|[$.\w]+\(?`)
	hub   = regexp.MustCompile(`^hub\b`)
)

// TemplateError is a template that only a policy may have. Applied as it is, it would become the value itself.
type TemplateError struct {
	Offset int
	// Name is the function or the field that shows the template to be ACM's.
	Name string
}

func (e *TemplateError) Error() string {
	if e.Name == "hub" {
		return "hub templates ({{hub ... hub}}) need the hub's objects: resolve them, in quotes, with olmwave import --hub-objects PATH"
	}
	return fmt.Sprintf("ACM templates ({{ %s ... }}) are not evaluated outside a Policy, or without quotes: olmwave import wraps a source file in one", e.Name)
}

// FindTemplate returns the first ACM template in text, or nil.
func FindTemplate(text string) *TemplateError {
	if !strings.Contains(text, "{{") {
		return nil
	}
	pieces := strings.Split(text, "{{")
	offset := len(pieces[0])
	for _, piece := range pieces[1:] {
		if hub.MatchString(piece) {
			return &TemplateError{offset, "hub"}
		}
		if match := action.FindStringSubmatch(piece); match != nil {
			if name := acmName(token.FindAllString(match[1], -1)); name != "" {
				return &TemplateError{offset, name}
			}
		}
		offset += len("{{") + len(piece)
	}
	return nil
}

// acmName looks at the tokens between {{ and }}. Shared functions count only where the action uses nothing else,
// since data such as .password or $labels has to come from some other program.
func acmName(tokens []string) string {
	shared, foreign := "", false
	for _, token := range tokens {
		field := "." + strings.Split(strings.TrimPrefix(token, "$")+".", ".")[1]
		switch {
		case strings.HasPrefix(strings.TrimPrefix(token, "$"), ".") && slices.Contains(acmFields, field):
			return field
		case len(tokens) == 1 && token != "skipObject" && token != "uuidv4":
			return "" // a label's name, as in a dashboard's legend
		case slices.Contains(acmFunctions, token):
			return token
		case slices.Contains(sharedFunctions, strings.ToLower(strings.TrimPrefix(token, "must"))):
			shared = token
		case !strings.ContainsAny(token[:1], "\"`/)0123456789") && !strings.HasSuffix(token, "=") && !slices.Contains(neutralWords, token):
			foreign = true
		}
	}
	if foreign {
		return ""
	}
	return shared
}
