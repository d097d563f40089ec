import { wordSet } from '../../html/word-set.js';
import { fold } from '../common/words.js';

/** Common given names, without accents. A name that is not here still counts where its context is clear. */
const GIVEN_NAMES = wordSet(`
aaron abby abdul abdullah abel abhishek abigail abraham achim ada adam adel adela adele aditya adolfo adrian adriana adriano adrien adrienne agata agathe agnes
agnieszka agus agustin ahmad ahmed ahmet aidan aileen aimee aisha ajay akash akira alain alan alana alastair albert alberto aldo alejandra alejandro aleksander
aleksandar aleksandra ales alessandra alessandro alessia alessio alex alexa alexander alexandra alexandre alexandru alexey alexis alfonso alfred alfredo ali alice
alicia alicja alina aline alisa alison alistair allan allen allison alma alois alvaro alvin alyssa amanda amber amelia amelie amin amina amir amit amy ana anais
anand ananya anastasia anders anderson andre andrea andreas andreea andrei andrej andres andrew andrey andrzej andy aneta angel angela angelica angelika angelina
angelique angelo angie angus anika anil anita anja anjali anke ankit ann anna anne anneke annemarie annette annie annika anouk anthony antje antoine anton antonella
antonia antonin antonio antti april arjan arjun armando armin arnaud arne arno arnold arthur artur arturo arun asha ashish ashley ashok astrid attila audrey
aurelie aurelien austin ava axel ayse balazs barbara barbora barry bart bartosz bas bastian beat beata beate beatrice beatriz becky belinda ben benedikt benjamin
benoit bernadette bernard bernardo bernd bernhard bert bertrand beth bethany betsy bettina betty beverly bianca bill billy birgit bjorn blake bob bobby bogdan bonnie
boris brad bradley bram brandon brandy brenda brendan brent brett brian brianna bridget brigitte britta brittany brooke bruce bruno bryan bryce budi burak burkhard
caitlin caleb callum calvin cameron camila camilla camille candace cara carina carl carla carlo carlos carly carmen carol carola carole carolin carolina caroline carolyn
carrie carsten casey cassandra catalina catarina caterina catherine cathy cecile cecilia cedric celia celine cem cesar chad chantal charlene charles charlie
charlotte chelsea cheryl chiara chloe chris christa christel christelle christian christiane christie christina christine christoph christophe christopher christos
christy chuck ciara cindy claire clara clare claude claudia claudio claus clemens clement cliff clifford clint clive cody colin colleen connie connor conor constance
corey corina corinna corinne cornelia cory courtney craig cristian cristina crystal csaba curtis cynthia cyril daan dagmar dale dalia damian damien dan dana daniel
daniela daniele daniella danielle danilo danny daria dario dariusz darko darlene darren darryl dave david davide dawid dawn dean debbie deborah debra deepa deepak
dejan delphine denis denise deniz dennis derek desiree detlef devin dewi diana diane dianne didier diego dieter dietmar dimitri dimitrios dimitris dina dinesh diogo dirk
divya dmitry dolores domenico dominic dominik dominika dominique don donald donna doreen doris dorota dorothea dorothy doug douglas dragan drew duane duncan dusan
dustin dwayne dylan earl eberhard ed eddie edgar edith edoardo eduard eduardo edward edwin eileen ekaterina elaine eleanor elena eleni eleonora eli elias elif elisa
elisabeth elisabetta elise eliza elizabeth elke ella ellen ellie elliot elodie elsa elzbieta emanuel emanuele emil emilia emilie emilio emily emma emmanuel emmanuelle
emre enrico enrique enzo eric erica erich erik erika erin ernest ernesto ernst erwin esra esteban estelle esther ethan etienne eugen eugene eva evan eve evelyn ewa
fabian fabien fabienne fabio fabrice fabrizio faisal fanny farah fatih fatima fatma federica federico felipe felix femke ferdinand ferenc fernanda fernando filip filipe
filippo finn fiona flavia flavio florence florent florian florin frances francesca francesco francis francisca francisco franck franco francois francoise frank frans
frantisek franz franziska frauke fred frederic frederick frederik fredrik friedrich fritz gabi gabor gabriel gabriela gabriele gabriella gabrielle gael gail ganesh
gareth garrett garry gary gaurav gavin geert gemma gene genevieve geoff geoffrey georg george georges georgi georgina georgios gerald geraldine gerard gerardo gerd gerhard
gernot gerrit gerry giacomo gianluca gianni gijs gilbert gilles gillian gina giorgia giorgio giovanna giovanni gisela giulia giuliano giulio giuseppe glen glenn gloria
gonzalo goran gordon grace graeme graham grant greg gregor gregory greta gretchen grzegorz gudrun guido guilherme guillaume guillermo gunnar gunter gunther gustavo guy gwen
hakan hamza hana hanna hannah hannes hans harald harold harriet harry hartmut harvey hasan hassan hayley hazel heather hector heidi heike heiko heiner heinrich heinz helen
helena helene helga helmut hendrik henk henning henri henrik henrique henry herbert herman hermann herve hilary hilde hiroshi holger holly horst howard hubert hugh hugo
huseyin hussein ian ibrahim ida ignacio igor ilaria ilka ilona ilse imran imre ina ines inga inge ingo ingrid ioana ioannis ion irena irene irina iris isaac isabel isabela
isabell isabella isabelle ismail istvan iva ivan ivana ivo iwona izabela jaap jacek jack jackie jacob jacqueline jacques jade jaime jake jakob jakub james jamie jan jana jane
janet janice janina janine janne janos janusz jared jari jaroslav jaroslaw jasmin jasmine jason jasper javier jay jayne jean jeanette jeanne jeff jeffrey jelena jen jenna
jennie jennifer jenny jens jeremy jeroen jerome jerry jerzy jesper jess jesse jessica jessie jesus jill jim jimmy jiri jitka joachim joan joana joann joanna joanne joao joaquin
jochen jodi jodie jody joe joel joerg joey johan johann johanna johannes john johnny jolanta jon jonas jonathan joost jordan jordi jorg jorge jorgen joris jorn jose josef
josep joseph josephine josh joshua josip joyce jozef jozsef juan juana judith judy juergen juha jukka jules julia julian juliana juliane julie julien juliette julio julius
juraj jurgen justin justine justyna jutta kai kamal kamil kamila kara karel karen kari karim karin karina karine karl karla karol karolina karsten kasper katalin katarina
katarzyna kate katerina katharina katherine kathleen kathrin kathryn kathy katia katie katja katrin katrina katy kay kayla kees keith kelly kelsey kelvin kemal ken kenji
kenneth kenny kent kerry kerstin kevin khaled khalid kieran kim kimberly kiran kirk kirsten kirsty klara klaus knut koen konrad konstantin konstantinos kris krishna krista
kristen kristian kristin kristina kristine kristy krisztina krzysztof kurt kyle kylie ladislav laetitia lance lara larissa larry lars laszlo laura laure lauren laurence
laurent laurie lawrence lea leah leandro leanne lee leif leigh leila lena lenka leo leon leonard leonardo leonie lesley leslie leticia lewis liam lidia liliana lillian lily lina
linda lindsay lindsey lionel lisa liz lloyd logan loic lois lorena lorenz lorenzo lori lorna lorraine lothar lotte louis louisa louise luc luca lucas lucia luciana luciano lucie
lucy ludovic ludwig luigi luis luisa luise luiz luka lukas lukasz luke lutz lydia lyn lynda lynn lynne maarten maciej madeleine madeline mads magali magda magdalena maggie magnus
mahesh mahmoud maik maike maja malcolm malgorzata malin malte mandy manfred manish manoj manon manuel manuela mara marc marcel marcela marcello marcelo marcia marcin marcio marco
marcos marcus marek maren margaret margarita margit margot maria mariam marian mariana marianna marianne mariano marie marieke marija marijke marilyn marina mario marion marisa
marissa marius mariusz marjorie mark marketa marko markus marlene marlies marta martha martijn martin martina martine marvin mary maryam mason massimiliano massimo matej mateo
mateusz mathew mathias mathieu mathilde matias mats matt matteo matthew matthias matthieu matti mattia maud maureen maurice mauricio maurizio mauro max maxim maxime maximilian
maya meg megan meghan mehdi mehmet meike melanie melinda melissa melvin meredith mia micha michael michaela michal micheal michel michela michele michelle michiel mick mickael
miguel mihai mika mikael mike mikhail mikkel mikko milan milena miles milos miranda mireille miriam mirjam mirko miroslav mitch mitchell mohamed mohammad mohammed molly mona monica
monika monique morgan moritz morten muhammad murat muriel murray mustafa myriam nabil nadia nadine nadja nancy naomi natalia natalie natascha natasha nate nathalie nathan nathaniel
neal neha neil nelson nenad nicholas nick nicky nico nicola nicolas nicole niels nigel nikhil nikki niklas niko nikola nikolai nikolaos nikolay nikos nils nina nitin noah noel
noemie nora norbert norma norman nuno nuria olaf ole oleg olena olga oliver olivia olivier omar ondrej oscar oskar osman otto owen pablo paige pam pamela panagiotis paola paolo
pascal pascale pat patrice patricia patrick patrik patrizia patti patty paul paula paulina pauline paulo pavel pavla pawel pedro peggy pekka penny per pete peter petr petra phil
philip philipp philippe phillip phyllis pia pierre piet pieter pietro pilar piotr pooja pradeep prakash praveen priscilla priya quentin rachael rachel radek radim radu rafael rafal
raffaele rahul rainer raj rajesh rakesh ralf ralph ramesh ramon ramona randall randy raphael raquel rasmus raul ravi ray raymond rebecca rebekka regina reiner reinhard reinhold remco
remi renata renate renato renaud rene renee reto reza rhonda ricardo riccardo richard rick ricky rita rob robbie robert roberta roberto robin robyn rocco rocio rod rodney rodolfo rodrigo
roger rohan rohit roland rolf romain roman ron ronald ronnie ronny rory rosa rosario rose rosemary rosie ross roxana roxanne roy ruben ruby rudi rudiger rudolf rudy rui russ russell ruth
ruud ryan sabina sabine sabrina sachin sally salvador salvatore sam samantha sameer sami samir samira samuel sandeep sander sandor sandra sandrine sandro sandy sanja sanjay sanne santiago
santosh sara sarah sascha sasha saskia scott sean sebastian sebastien selin selina serena serge sergei sergey sergio serkan seth severine shane shannon sharon shaun shawn sheila shelley
shelly sheri sherry shirley siegfried sigrid silke silvana silvia silvio simon simona simone siobhan siti slawomir sofia sofie sonia sonja sonya sophia sophie soren spencer stacey stacy stan
stanislav stanislaw stanley stefan stefania stefanie stefano steffen steffi stella stephan stephane stephanie stephen steve steven stewart stijn stuart sue sunil sunita suresh susan susana
susann susanna susanne susie suzanne sven svenja svetlana sylvain sylvia sylvie sylwia szymon takashi tamara tamas tammy tania tanja tanya tara tariq tatiana tatjana taylor ted teresa tereza
teri terri terry tess tessa thabo theo theodore theresa therese thiago thibault thierry thijs thilo thomas thorsten tiago tibor tiffany till tim timo timothy tina tiziana tobias toby todd
tom tomas tomasz tomislav tommaso tommy toni tony tonya torben torsten tracey tracy travis trent trevor tricia tristan troy tyler udo ulf ulla ulrich ulrike umberto urs ursula uta ute uwe
vaclav valentin valentina valeria valerie valerio vanessa vera verena veronica veronika veronique vesna vicente vicki vicky victor victoria vijay vikram viktor viktoria vince vincent
vincenzo vinicius viola virginie vishal vitor vittorio vivek vivian viviana vladimir vojtech volker wade walter wanda warren wayne wendy werner wesley whitney wiebke wilfried wilhelm willem
willi william willie willy wim winfried wojciech wolfgang wolfram wouter xavier yann yannick yasmin yolanda youssef yuki yulia yuri yusuf yves yvette yvonne zach zachary zbigniew zdenek zeynep
zoe zofia zoltan zoran zsolt zsuzsanna zuzana
александр александра алексеи анастасия анатолии андреи анна антон артем борис вадим валентина валерии василии виктор виктория виталии владимир галина георги дарья денис димитър дмитрии евгении
евгения екатерина елена иван игорь ирина константин людмила максим марина мария михаил надежда наталья николаи оксана олег олександр олена ольга павел петр роман светлана сергеи татьяна юлия юрии
γεωργιος γιωργος γιαννης δημητρης ελενη κωνσταντινος μαρια νικος νικολαος`);

/** Also for a double name such as "Anne-Kathrin", by its first part. */
export function isGivenName(word: string): boolean {
  return GIVEN_NAMES.has(fold(word.split('-')[0] ?? ''));
}
