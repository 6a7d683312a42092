#include "lessons/course/pages/plain_equation.h"

#include <QHash>
#include <QRegularExpression>

namespace spindrift {
namespace {

QString signOf(const QString& command) {
  static const QHash<QString, QString> signs = [] {
    const QString all =
        "cdot · times × propto ∝ approx ≈ sim ∼ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ pm ± to → infty ∞ partial ∂ "
        "nabla ∇ "
        "sum ∑ int ∫ alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ kappa κ "
        "lambda λ "
        "mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ phi φ varphi φ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Sigma "
        "Σ Phi Φ "
        "Omega Ω sin sin cos cos tan tan exp exp log log ln ln min min max max";
    const QStringList words = all.split(' ');
    QHash<QString, QString> table;
    for (qsizetype i = 0; i + 1 < words.size(); i += 2) table[words[i]] = words[i + 1];
    return table;
  }();
  return signs.value(command);
}

QString bracketed(const QString& part) {
  static const QRegularExpression single(R"(^(?:[\d.]+|.|\([^()]*\))(?:<su[bp]>[^<]*</su[bp]>)?$)");
  return part.trimmed().contains(single) ? part.trimmed() : '(' + part.trimmed() + ')';
}

class Reader {
 public:
  explicit Reader(QString tex) : tex_(std::move(tex)) {}

  PlainEquation read() {
    QString text;
    while (at_ < tex_.size()) text += term(0);
    return {text.simplified(), unknown_};
  }

 private:
  // A character, a group in braces, or a command with its arguments.
  QString term(int depth) {
    constexpr int deepest = 30;
    if (at_ >= tex_.size()) return {};
    const QChar first = tex_[at_++];
    if (depth > deepest || first == '}') return {};
    if (first == '\\') return command(depth + 1);
    if (first == '^' || first == '_')
      return QString("<%1>%2</%1>").arg(first == '^' ? "sup" : "sub", argument(depth + 1));
    if (first != '{') return first == '*' ? "·" : first == '-' ? "−" : QString(first);
    QString group;
    while (at_ < tex_.size() && tex_[at_] != '}') group += term(depth + 1);
    ++at_;
    return group;
  }

  QString argument(int depth) {
    while (at_ < tex_.size() && tex_[at_].isSpace()) ++at_;
    return term(depth);
  }

  QString command(int depth) {
    QString name;
    while (at_ < tex_.size() && tex_[at_].isLetter()) name += tex_[at_++];
    if (name.isEmpty()) {
      const QString sign = tex_.mid(at_++, 1);
      return QString(",;:!\\").contains(sign) ? " " : sign;
    }
    if (name == "frac" || name == "dfrac" || name == "tfrac") {
      const QString above = bracketed(argument(depth));
      return '(' + above + '/' + bracketed(argument(depth)) + ')';
    }
    if (name == "sqrt" && tex_.mid(at_, 1) != "[") return "√" + bracketed(argument(depth));
    if (name == "quad" || name == "qquad") return " ";
    if (QStringList{"text", "mathrm", "mathbf", "left", "right"}.contains(name)) return {};
    if (const QString sign = signOf(name); !sign.isEmpty()) return sign;
    if (unknown_.isEmpty()) unknown_ = '\\' + name;
    return name + ' ';
  }

  QString tex_;
  qsizetype at_ = 0;
  QString unknown_;
};

}  // namespace

PlainEquation plainEquation(const QString& tex) {
  return Reader(tex).read();
}

}  // namespace spindrift
