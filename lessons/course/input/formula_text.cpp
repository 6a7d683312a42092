#include "lessons/course/input/formula_text.h"

#include <QHash>

#include "core/math/typed_rules.h"
#include "lessons/course/input/names.h"
#include "lessons/kit/phrase.h"

namespace spindrift {
namespace {

using Kind = FormulaError::Kind;

// The text in ASCII, and for each of its characters the place that it came from.
struct Plain {
  std::string text;
  std::vector<int> origins;
};

Plain plainOf(const QString& typed) {
  static const QHash<char16_t, const char*> meant{{u'−', "-"},  {u'–', "-"},  {u'×', "*"},  {u'·', "*"},
                                                  {u'÷', "/"},  {u'²', "^2"}, {u'³', "^3"}, {u'π', "pi"},
                                                  {u'≤', "<="}, {u'≥', ">="}};
  Plain plain;
  for (int i = 0; i < typed.size() && i <= 2 * Formula::longest; ++i) {
    const QChar character = typed[i].toLower();
    const int origin = i;
    if (character == '*' && i + 1 < typed.size() && typed[i + 1] == '*') {
      plain.text += '^';
      ++i;
    } else if (const char* sign = meant.value(character.unicode())) {
      plain.text += sign;
    } else {
      plain.text += character.isSpace() ? ' ' : character.unicode() < 128 ? character.toLatin1() : '#';
    }
    plain.origins.resize(plain.text.size(), origin);
  }
  return plain;
}

QString unknownName(const QString& name, const std::vector<std::string>& variables) {
  QStringList names;
  for (const std::string& variable : variables) names << QString::fromStdString(variable);
  const QString all = names.join(", ");
  const auto isVariable = [&](QChar letter) { return names.contains(letter.toLower()); };
  if (std::ranges::all_of(name, isVariable))
    return Phrase("unknown name %1; to multiply, write a * between the letters").text().arg(quoted(name));
  const bool few = names.size() <= 12;
  for (const std::string& builtIn : Formula::builtInNames()) names << QString::fromStdString(builtIn);
  return Phrase("unknown name %1; the nearest is %2")
             .text()
             .arg(quoted(name), quoted(nearestName(names, name))) +
         (few ? Phrase(" (the variables are %1)").text().arg(all) : QString());
}

QString messageFor(Kind kind, const QString& part, const std::vector<std::string>& variables) {
  switch (kind) {
    case Kind::TooLong:
      return Phrase("a formula may have at most %1 characters").text().arg(Formula::longest);
    case Kind::BadCharacter:
      return Phrase("%1 means nothing in a formula").text().arg(quoted(part));
    case Kind::UnknownName:
      return unknownName(part, variables);
    case Kind::Comma:
      return Phrase(
                 "a comma only parts the two values of min, max, pow, mod or atan2; write decimals with a "
                 "point, as in 0.5")
          .text();
    case Kind::Assignment:
      return Phrase("a formula cannot assign: write only the right-hand side, or == to compare").text();
    case Kind::Unclosed:
      return Phrase("a bracket is never closed").text();
    case Kind::Unopened:
      return Phrase("a bracket closes that was never opened").text();
    case Kind::Unfinished:
      return Phrase("the formula stops too soon").text();
    case Kind::ValueCount:
      return Phrase("a function is given the wrong number of values").text();
    case Kind::Unexpected:
      break;
  }
  return Phrase("%1 cannot stand here; is a sign such as * missing, or is there one too many?")
      .text()
      .arg(quoted(part));
}

}  // namespace

Formula typedFormula(const QString& text, const std::vector<std::string>& variables) {
  const Plain plain = plainOf(text);
  try {
    return {plain.text, variables};
  } catch (const FormulaError& error) {
    const auto origin = [&](int at) { return at < sizeOf(plain.origins) ? plain.origins[at] : sizeOf(text); };
    const int from = origin(error.position);
    const int length = std::max(origin(error.position + error.length) - from, 1);
    throw FormulaMistake(messageFor(error.kind, text.mid(from, length), variables), from, length);
  }
}

double typedRule(const QString& text) {
  if (text.trimmed().isEmpty()) return 0;
  typedFormula(text, ruleVariables());
  return static_cast<int>(ownRule(plainOf(text.trimmed()).text));
}

QString ruleText(double value) {
  return QString::fromStdString(textOf(static_cast<OwnRule>(static_cast<int>(value))));
}

}  // namespace spindrift
