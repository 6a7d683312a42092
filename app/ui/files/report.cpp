#include "app/ui/files/report.h"

#include <QDate>

#include "app/ui/files/conditions.h"
#include "app/ui/lab/fit_view.h"
#include "app/ui/text/exercise_card.h"
#include "app/ui/view/composition.h"
#include "lessons/sources.h"

namespace spindrift {
namespace {

QString tr(const char* text) {
  return QCoreApplication::translate("Report", text);
}

// The only way in for a user's words.
QString element(const char* tag, const QString& text) {
  return QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
}

QString picture(const QImage& image, const QString& words) {
  return "<img alt=\"" + words.toHtmlEscaped() + "\" src=\"data:image/png;base64," + pngOf(image).toBase64() +
         "\">\n";
}

QString answerTo(const Exercise& exercise, const Answer& answer) {
  QString html = "<li><p>" + richText(exercise.question) + "</p>\n";
  const QString shown = answer.shown ? ' ' + tr("“Show me” was used.") : QString();
  if (answer.given.join("").trimmed().isEmpty())
    return html + element("em", tr("Not answered.") + shown) + "</li>\n";
  html += element("blockquote", answer.given.join(tr(";  then ")));
  if (exercise.kind != Exercise::Kind::Write)
    html += element("strong", !answer.solved ? tr("Not solved.") + shown
                              : answer.shown ? tr("Solved, after “Show me”.")
                                             : tr("Solved."));
  return html + "</li>\n";
}

QString answers(const Player& player) {
  if (player.page().exercises.empty()) return {};
  const auto& given = player.lab().notebook.answers;
  QString html = element("h2", tr("Answers")) + "<ol>\n";
  for (const Exercise& exercise : player.page().exercises)
    html += answerTo(exercise, given.contains(exercise.id) ? given.at(exercise.id) : Answer());
  return html + "</ol>\n";
}

QString measurements(const Player& player, const QString& heading, const Measurements& table) {
  if (table.rows.empty()) return {};
  QString html = element("h2", heading) + "<table><tr>" + element("th", table.across) +
                 element("th", table.up) + "</tr>\n";
  for (const glm::dvec2 row : table.rows)
    html += "<tr>" + element("td", shortNumber(row.x, 6)) +
            element("td", std::isfinite(row.y) ? shortNumber(row.y, 6) : "–") + "</tr>\n";
  const Figure figure = figureOf(player, table);
  return html + "</table>\n" + element("p", fitText(table)) +
         picture(imageOf({figure}, table.caption), figure.title);
}

}  // namespace

std::string reportOf(const Player& player, const std::vector<Figure>& plots, const QString& name) {
  const Page& page = player.page();
  QString html =
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width\">\n" +
      element("title", page.title + (name.isEmpty() ? "" : " – " + name)) + "<style>\n" +
      embeddedText("resources/report.css") + "</style></head><body>\n";
  html += element("h1", page.title) + element("header", (name.isEmpty() ? "" : name + " · ") +
                                                            QDate::currentDate().toString(Qt::ISODate));
  html += answers(player);
  html += measurements(player, tr("Measurements"), player.lab().notebook.table);
  html += measurements(player, tr("Sweep"), player.lab().notebook.sweep);
  html += element("h2", tr("The run")) + element("p", captionOf(player));
  if (const QString reason = player.blowUpReason(); !reason.isEmpty())
    html += element("p", tr("It blew up. %1").arg(reason));
  if (player.graphics() != nullptr) html += picture(pictureOf(player, {960, 540}), tr("The view"));
  if (!plots.empty()) html += picture(imageOf(plots, {}), tr("The plots"));
  html += element("footer", tr("Open this file in Spindrift to replay the run exactly."));
  // A formula may hold a <.
  return html.toStdString() + reportOpening +
         QByteArray::fromStdString(experimentText(player.experiment()))
             .replace('<', "\\u003c")
             .toStdString() +
         "</script>\n</body></html>\n";
}

}  // namespace spindrift
