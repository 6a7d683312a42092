#include "core/math/formula.h"

#include <muParser.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include "core/math/elementary.h"
#include "core/math/vec.h"

namespace spindrift {
namespace {

using Kind = FormulaError::Kind;

// Our own list, since muparser's has rnd() and lacks floor().
const std::map<std::string, double (*)(double)> ofOne{
    {"sin", [](double x) { return math::sin(x); }},
    {"cos", [](double x) { return math::cos(x); }},
    {"tan", [](double x) { return math::sin(x) / math::cos(x); }},
    {"asin", [](double x) { return math::asin(x); }},
    {"acos", [](double x) { return math::acos(x); }},
    {"atan", [](double x) { return math::atan2(x, 1.0); }},
    {"sinh", [](double x) { return math::sinh(x); }},
    {"cosh",
     [](double x) { return (math::exp(x) + math::exp(-x)) / 2; }},
    {"tanh", [](double x) { return math::tanh(x); }},
    {"exp", [](double x) { return math::exp(x); }},
    {"log", [](double x) { return math::log(x); }},
    {"ln", [](double x) { return math::log(x); }},
    {"sqrt", [](double x) { return std::sqrt(x); }},
    {"abs", [](double x) { return std::abs(x); }},
    {"sign", [](double x) { return glm::sign(x); }},
    {"floor", [](double x) { return std::floor(x); }},
    {"ceil", [](double x) { return std::ceil(x); }},
    {"round", [](double x) { return std::round(x); }}};

const std::map<std::string, double (*)(double, double)> ofTwo{
    {"min", [](double a, double b) { return std::min(a, b); }},
    {"max", [](double a, double b) { return std::max(a, b); }},
    {"pow", [](double a, double b) { return math::pow(a, b); }},
    {"mod", [](double a, double b) { return glm::mod(a, b); }},
    {"atan2", [](double y, double x) { return math::atan2(y, x); }}};

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

bool isLetter(char c) {
  return (c >= 'a' && c <= 'z') || c == '_';
}

// The end of the name or number that begins at `at`.
int endOfWord(std::string_view text, int at) {
  const auto peek = [&](int i) {
    return i < sizeOf(text) ? text[i] : ' ';
  };
  if (isLetter(text[at])) {
    while (isLetter(peek(at)) || isDigit(peek(at))) ++at;
    return at;
  }
  while (isDigit(peek(at)) || peek(at) == '.') ++at;
  const int digit =
      at + (peek(at + 1) == '-' || peek(at + 1) == '+' ? 2 : 1);
  if (peek(at) != 'e' || !isDigit(peek(digit))) return at;
  for (at = digit; isDigit(peek(at));) ++at;
  return at;
}

// What muparser would accept and misread, such as "0,5" and "h=7", or
// would report in the wrong place.
class Proofreader {
 public:
  Proofreader(std::string_view text, std::vector<std::string> names)
      : text_(text), names_(std::move(names)) {}

  void read() {
    for (int at = 0; at < sizeOf(text_);) {
      const char c = text_[at];
      const bool word = isLetter(c) || isDigit(c) || c == '.';
      at = word ? readWord(at) : readSign(at);
    }
    if (!open_.empty())
      throw FormulaError(Kind::Unclosed, open_.back().at, 1);
  }

 private:
  struct Bracket {
    int at;
    bool takesComma;
  };

  int readWord(int at) {
    const int end = endOfWord(text_, at);
    word_ = text_.substr(at, end - at);
    if (isLetter(text_[at]) && std::ranges::count(names_, word_) == 0)
      throw FormulaError(Kind::UnknownName, at, end - at);
    return end;
  }

  int readSign(int at) {
    const char c = text_[at];
    if (c == ' ') return at + 1;
    const bool takesComma = ofTwo.contains(std::exchange(word_, {}));
    for (const char* pair : {"==", "<=", ">=", "!=", "&&", "||"})
      if (text_.substr(at, 2) == pair) return at + 2;
    if (c == '(') {
      open_.push_back({at, takesComma});
    } else if (c == ')') {
      if (open_.empty()) throw FormulaError(Kind::Unopened, at, 1);
      open_.pop_back();
    } else if (c == ',') {
      if (open_.empty() ||
          !std::exchange(open_.back().takesComma, false))
        throw FormulaError(Kind::Comma, at, 1);
    } else if (std::string_view("+-*/^<>?:").find(c) ==
               std::string_view::npos) {
      throw FormulaError(
          c == '=' ? Kind::Assignment : Kind::BadCharacter, at, 1);
    }
    return at + 1;
  }

  std::string_view text_;
  std::vector<std::string> names_;
  std::vector<Bracket> open_;
  std::string word_;
};

// In the order in which they must be looked for.
constexpr std::array<std::string_view, 6> comparisons{
    "<=", ">=", "==", "!=", "<", ">"};

// Its arguments are values, with a comparison's number between each
// two.
double allHold(const double* values, int count) {
  for (int i = 0; i + 2 < count; i += 2) {
    const double a = values[i];
    const double b = values[i + 2];
    const std::array holds{a <= b, a >= b,  a == b,
                           a != b, (a < b), (a > b)};
    if (!holds[static_cast<int>(values[i + 1])]) return 0;
  }
  return 1;
}

// muparser would take 1 < x < 3 for (1 < x) < 3, which always holds,
// so such a chain becomes a call of allHold(). This reads from `at` to
// the end of its bracket, in a text that is known to be sound.
std::string withChains(std::string_view text, std::size_t& at) {
  std::string done;
  std::string asTyped;
  std::string asCall;
  int links = 0;
  const auto finish = [&] {
    done += links > 1 ? "all_hold(" + asCall + ')' : asTyped;
    asTyped = asCall = {};
    links = 0;
  };
  while (at < text.size() && text[at] != ')') {
    const auto* sign = std::ranges::find_if(comparisons, [&](auto one) {
      return text.substr(at).starts_with(one);
    });
    if (sign != comparisons.end()) {
      asTyped += *sign;
      asCall += ',' + std::to_string(sign - comparisons.begin()) + ',';
      at += sign->size();
      ++links;
    } else if (std::string_view("&|?:,").find(text[at]) !=
               std::string_view::npos) {
      finish();
      done += text[at++];
    } else {
      std::string part(1, text[at++]);
      if (part == "(") {
        part += withChains(text, at);
        part += text[at++];
      }
      asTyped += part;
      asCall += part;
    }
  }
  finish();
  return done;
}

FormulaError translated(const mu::ParserError& error,
                        std::string_view text) {
  const int last = std::max(int(text.find_last_not_of(' ')), 0);
  const mu::EErrorCodes code = error.GetCode();
  if (code == mu::ecUNEXPECTED_EOF || code == mu::ecEMPTY_EXPRESSION ||
      code == mu::ecMISSING_ELSE_CLAUSE)
    return {Kind::Unfinished, last, 1};
  const int position = std::clamp(int(error.GetPos()), 0, last);
  if (code == mu::ecTOO_FEW_PARAMS || code == mu::ecTOO_MANY_PARAMS)
    return {Kind::ValueCount, position, 1};
  // Its position may lie at the token or just after it.
  const std::string& token = error.GetToken();
  const std::size_t found = text.rfind(token, position);
  if (token.empty() || found == std::string_view::npos)
    return {Kind::Unexpected, position, 1};
  return {Kind::Unexpected, int(found), sizeOf(token)};
}

}  // namespace

struct Formula::Parser {
  mu::Parser parser;
  std::vector<double> values;
  std::vector<bool> used;
};

Formula::Formula(std::string_view text,
                 const std::vector<std::string>& variables)
    : parser_(std::make_unique<Parser>()) {
  if (text.size() > longest)
    throw FormulaError(Kind::TooLong, longest, sizeOf(text) - longest);
  std::vector<std::string> names = builtInNames();
  names.insert(names.end(), variables.begin(), variables.end());
  Proofreader(text, std::move(names)).read();

  auto& [parser, values, used] = *parser_;
  values.resize(variables.size());
  try {
    // The optimiser regroups sums, which changes their rounding.
    parser.EnableOptimizer(false);
    parser.ClearFun();
    for (const auto& [name, f] : ofOne) parser.DefineFun(name, f);
    for (const auto& [name, f] : ofTwo) parser.DefineFun(name, f);
    parser.DefineConst("pi", std::numbers::pi);
    for (int i = 0; i < sizeOf(variables); ++i)
      parser.DefineVar(variables[i], &values[i]);
    parser.SetExpr(std::string(text));
    parser.Eval();
    const mu::varmap_type named = parser.GetUsedVar();
    for (const std::string& variable : variables)
      used.push_back(named.contains(variable));
    std::size_t at = 0;
    parser.DefineFun("all_hold", allHold);
    // muparser's own ^ is the C library's, and cannot be replaced.
    std::string portable = withChains(text, at);
    std::ranges::replace(portable, '^', '#');
    parser.DefineOprt("#", math::pow, mu::prPOW, mu::oaRIGHT);
    parser.SetExpr(portable);
    parser.Eval();
  } catch (const mu::ParserError& error) {
    throw translated(error, text);
  }
}

Formula::Formula(Formula&& other) noexcept = default;
Formula& Formula::operator=(Formula&& other) noexcept = default;
Formula::~Formula() = default;

double Formula::operator()(std::span<const double> values) {
  std::ranges::copy(values, parser_->values.begin());
  try {
    return parser_->parser.Eval();
  } catch (const mu::ParserError&) {
    return std::numeric_limits<double>::quiet_NaN();
  }
}

bool Formula::uses(int variable) const {
  return parser_->used[variable];
}

std::vector<std::string> Formula::builtInNames() {
  std::vector<std::string> names{"pi"};
  for (const auto& entry : ofOne) names.push_back(entry.first);
  for (const auto& entry : ofTwo) names.push_back(entry.first);
  return names;
}

}  // namespace spindrift
